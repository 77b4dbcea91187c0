#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "eval/gomoku/weights.h"

// The weight file of docs/formats.md.
namespace dolmen::gomoku {

std::string encode_weights(const Weights& weights);
absl::StatusOr<Weights> decode_weights(std::string_view bytes);

}  // namespace dolmen::gomoku
