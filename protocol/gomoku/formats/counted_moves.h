#pragma once

#include "absl/status/status.h"
#include "protocol/gomoku/formats/input.h"

// Files that hold the number of a game's moves and then the moves, with rows counted from the top.
namespace dolmen::gomoku {

// Yixin's: the height, the width and the count, and then "row column", each on a line.
bool looks_like_sav(Input& input);
absl::Status read_sav(Input& input, Sink take);

// On 15x15: a byte for the count, and one for each move.
bool looks_like_binary_pos(Input& input);
absl::Status read_binary_pos(Input& input, Sink take);

}  // namespace dolmen::gomoku
