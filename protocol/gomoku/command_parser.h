#pragma once

#include <cstddef>
#include <optional>

#include "absl/status/statusor.h"
#include "protocol/block_reader.h"
#include "protocol/gomoku/command.h"
#include "protocol/line_reader.h"
#include "protocol/text.h"
#include "protocol/urgency.h"

namespace dolmen::gomoku {

// Turns lines into commands. It knows nothing of the game, so it can run ahead of a search.
class CommandParser {
 public:
  using Command = command::Command;

  // `lines` must outlive the parser.
  explicit CommandParser(LineReader& lines) : reader_(lines) {}

  // Nothing at the end of input. INFO keys that mean nothing to the engine are skipped.
  std::optional<Command> next();

  static Role role_of(const Command& command);
  // Roughly the memory that the command holds.
  static std::size_t bytes_of(const Command& command);

 private:
  absl::StatusOr<Command> parse(const SplitLine& line);
  template <typename BoardCommand>
  absl::StatusOr<Command> parse_board(absl::string_view arguments);
  absl::StatusOr<Command> parse_swap2_board(absl::string_view arguments);

  BlockReader reader_;
};

}  // namespace dolmen::gomoku
