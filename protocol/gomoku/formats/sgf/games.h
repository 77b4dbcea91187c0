#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "protocol/gomoku/formats/input.h"
#include "protocol/gomoku/formats/sgf/trees.h"

// Records as trees, and so as SGF.
namespace dolmen::gomoku {

// Of the private property that holds a `MatchTag`.
inline constexpr int kMatchFormatVersion = 2;

// The tree with its main line played out.
absl::StatusOr<Entry> entry_of(GameTree tree, Input& input);
GameTree tree_of(const Record& record);
// Whether a `Record` keeps all that the property says.
bool fits_a_record(const GameTree::Property& property);

absl::Status read_sgf(Input& input, Sink take);
// One line, with its end.
std::string format_sgf(const Record& record);

// The length of a last line that is the start of a game as `format_sgf` writes it, cut short.
std::size_t torn_tail_of(absl::string_view bytes);

}  // namespace dolmen::gomoku
