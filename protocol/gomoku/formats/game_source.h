#pragma once

#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "protocol/gomoku/formats/record.h"

namespace dolmen::gomoku {

// One game, as the command line names it.
struct GameSource {
  // A file, "-" for standard input, the moves themselves, or nothing for the empty board.
  std::string text;
  ReadOptions read;
  std::optional<int> game;
  // Only the first so many moves.
  std::optional<int> moves;

  // Its board has room for its rule.
  absl::StatusOr<Record> load() const;
  // The same, but an error if a side has won.
  absl::StatusOr<Record> load_undecided() const;
};

// An error if a move follows the end of the game.
absl::Status check_ends_once(const Record& record);

}  // namespace dolmen::gomoku
