#pragma once

#include "absl/status/status.h"
#include "protocol/gomoku/formats/input.h"

// RenjuNet's database: XML, with games that refer to lists of players, tournaments and rules.
namespace dolmen::gomoku {

bool looks_like_rif(Input& input);
absl::Status read_rif(Input& input, Sink take);

}  // namespace dolmen::gomoku
