#pragma once

#include <cstdint>
#include <vector>

#include "engine/gomoku/rule.h"
#include "eval/gomoku/weight_layout.h"

namespace dolmen::gomoku {

// Every number in the evaluation and in move ordering, in `Score` units. Both are sums of these
// numbers, so that they can be fitted to games.
struct Weights {
  // The rule that they were fitted to.
  Rule rule = Rule::kFreestyle;
  std::vector<std::int16_t> list = std::vector<std::int16_t>(weight_layout::kCount);

  friend bool operator==(const Weights&, const Weights&) = default;
};

}  // namespace dolmen::gomoku
