#pragma once

#include <string>

#include "absl/status/status.h"
#include "protocol/gomoku/formats/input.h"

// The files of Piskvork and of Gomocup: one game each, with a move a line.
namespace dolmen::gomoku {

bool looks_like_psq(Input& input);
absl::Status read_psq(Input& input, Sink take);
std::string format_psq(const Record& record);

bool looks_like_rec(Input& input);
absl::Status read_rec(Input& input, Sink take);

}  // namespace dolmen::gomoku
