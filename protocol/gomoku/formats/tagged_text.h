#pragma once

#include "absl/status/status.h"
#include "protocol/gomoku/formats/input.h"

// Games whose moves follow tags in brackets, and whose rows count from the bottom.
namespace dolmen::gomoku {

// `[Black "Ann"]` and the like, and then `1. h8 h9 2. j6 white`.
bool looks_like_playok(Input& input);
absl::Status read_playok(Input& input, Sink take);

// China's computer games championship: `{[C5][Ann][Bob][result][date][event];B(H,8);W(I,9)}`.
bool looks_like_ccgc(Input& input);
absl::Status read_ccgc(Input& input, Sink take);

}  // namespace dolmen::gomoku
