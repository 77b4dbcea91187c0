#pragma once

#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "eval/gomoku/weights.h"

namespace dolmen::gomoku {

absl::StatusOr<Weights> load_weights(const std::string& file);

// Each file serves the rule that it was fitted to. Two for one rule are an error.
absl::StatusOr<WeightSet> load_weight_set(std::span<const std::string> files);

}  // namespace dolmen::gomoku
