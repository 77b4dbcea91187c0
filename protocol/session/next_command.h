#pragma once

#include <optional>
#include <utility>

#include "absl/status/statusor.h"
#include "protocol/io/block_reader.h"
#include "protocol/text/text.h"

namespace dolmen {

// The next command in a game's grammar, or nothing at the end of input. A line that makes no
// command becomes `Parser::Malformed`. INFO keys that the game does not know are skipped.
template <typename Parser>
std::optional<typename Parser::Command> next_command(BlockReader& reader) {
  while (const std::optional<Line> line = reader.next_command()) {
    const SplitLine split = split_first_word(line->text);
    const absl::Status line_status = line->is_too_long ? line_too_long() : absl::OkStatus();
    if (split.word == "INFO") {
      if (auto info = Parser::parse_info(split_first_word(split.rest), line_status)) return info;
      continue;
    }
    if (!line_status.ok()) return typename Parser::Malformed{line_status};
    absl::StatusOr<typename Parser::Command> command = Parser::parse(split, reader);
    if (command.ok()) return *std::move(command);
    return typename Parser::Malformed{in_context(split.word, command.status())};
  }
  return std::nullopt;
}

}  // namespace dolmen
