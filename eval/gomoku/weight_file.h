#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "eval/gomoku/weights.h"

// The weight files of docs/formats.md, which hold tables or a net.
namespace dolmen::gomoku {

std::string encode_weights(const Weights& weights);
absl::StatusOr<Weights> decode_weights(std::string_view bytes);

}  // namespace dolmen::gomoku
