#pragma once

#include <cstddef>
#include <optional>

#include "absl/status/statusor.h"
#include "protocol/bulls/command.h"
#include "protocol/io/block_reader.h"
#include "protocol/session/urgency.h"
#include "protocol/text/text.h"

namespace dolmen::bulls {

// The grammar of the Bulls & Cows protocol, as `Inbox` needs it.
struct CommandParser {
  using Command = command::Command;
  using Malformed = command::Malformed;

  // Nothing for a key that means nothing to the engine.
  static std::optional<Command> parse_info(const SplitLine& info, const absl::Status& line_status);
  static absl::StatusOr<Command> parse(const SplitLine& line, BlockReader& reader);

  static Role role_of(const Command& command);
  static std::size_t bytes_of(const Command& command);
};

}  // namespace dolmen::bulls
