#include "protocol/gomoku/load_weights.h"

#include <cstddef>

#include "eval/gomoku/weight_file.h"
#include "protocol/files.h"
#include "protocol/gomoku/notation.h"
#include "protocol/text.h"

namespace dolmen::gomoku {

absl::StatusOr<Weights> load_weights(const std::string& file) {
  constexpr std::size_t kMaxBytes = std::size_t{16} << 20;
  const absl::StatusOr<std::string> bytes = read_file(file, kMaxBytes);
  if (!bytes.ok()) return bytes.status();
  absl::StatusOr<Weights> weights = decode_weights(*bytes);
  if (!weights.ok()) return in_context(file, weights.status());
  return weights;
}

absl::StatusOr<WeightSet> load_weight_set(std::span<const std::string> files) {
  WeightSet set;
  for (const std::string& file : files) {
    const absl::StatusOr<Weights> weights = load_weights(file);
    if (!weights.ok()) return weights.status();
    if (set.is_given(weights->rule)) {
      return invalid(file, ": a second weight file for ", name_of(weights->rule));
    }
    set.give(weights->rule, *weights);
  }
  return set;
}

}  // namespace dolmen::gomoku
