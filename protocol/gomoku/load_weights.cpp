#include "protocol/gomoku/load_weights.h"

#include <cstddef>
#include <utility>

#include "engine/status.h"
#include "protocol/gomoku/notation.h"
#include "protocol/io/files.h"
#include "protocol/text/text.h"

namespace dolmen::gomoku {

absl::StatusOr<Weights> load_weights(const std::string& file) {
  constexpr std::size_t kMaxBytes = std::size_t{16} << 20;
  ASSIGN_OR_RETURN(const std::string bytes, read_file(file, kMaxBytes));
  absl::StatusOr<Weights> weights = decode_weights(bytes);
  if (!weights.ok()) return in_context(file, weights.status());
  return weights;
}

absl::StatusOr<WeightSet> load_weight_set(std::span<const std::string> files) {
  WeightSet set;
  for (const std::string& file : files) {
    ASSIGN_OR_RETURN(Weights weights, load_weights(file));
    const Rule rule = rule_of(weights);
    if (set.is_given(rule)) return invalid(file, ": a second weight file for ", name_of(rule));
    set.give(rule, std::move(weights));
  }
  return set;
}

}  // namespace dolmen::gomoku
