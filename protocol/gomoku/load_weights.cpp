#include "protocol/gomoku/load_weights.h"

#include <cstddef>
#include <utility>

#include "eval/gomoku/weight_file.h"
#include "protocol/gomoku/notation.h"
#include "protocol/io/files.h"
#include "protocol/text/text.h"

namespace dolmen::gomoku {

absl::StatusOr<Weights> load_weights(const std::string& file) {
  constexpr std::size_t kMaxBytes = std::size_t{16} << 20;
  const absl::StatusOr<std::string> bytes = read_file(file, kMaxBytes);
  if (!bytes.ok()) return bytes.status();
  absl::StatusOr<Weights> weights = decode_weights(*bytes);
  if (!weights.ok()) return in_context(file, weights.status());
  return weights;
}

absl::StatusOr<Net> load_net(const std::string& file) {
  absl::StatusOr<Weights> weights = load_weights(file);
  if (!weights.ok()) return weights.status();
  if (Net* net = std::get_if<Net>(&*weights)) return std::move(*net);
  return invalid(file, ": pattern tables, not a net; `dolmen train --net` makes those");
}

absl::StatusOr<WeightSet> load_weight_set(std::span<const std::string> files) {
  WeightSet set;
  for (const std::string& file : files) {
    absl::StatusOr<Weights> weights = load_weights(file);
    if (!weights.ok()) return weights.status();
    const Rule rule = rule_of(*weights);
    if (set.is_given(rule)) return invalid(file, ": a second weight file for ", name_of(rule));
    set.give(rule, *std::move(weights));
  }
  return set;
}

}  // namespace dolmen::gomoku
