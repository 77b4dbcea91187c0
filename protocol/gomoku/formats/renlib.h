#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "protocol/gomoku/formats/input.h"

// RenLib's libraries: one tree on 15x15, with comments and labels, in which the colours alternate
// from the empty board.
namespace dolmen::gomoku {

bool looks_like_renlib(Input& input);
absl::Status read_renlib(Input& input, Sink take);

absl::StatusOr<std::string> format_renlib(const GameTree& tree);
bool fits_renlib(const GameTree::Property& property);

}  // namespace dolmen::gomoku
