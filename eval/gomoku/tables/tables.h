#pragma once

#include <cstdint>
#include <vector>

#include "engine/gomoku/rule.h"
#include "eval/gomoku/tables/layout.h"

namespace dolmen::gomoku {

// The pattern tables, in `Score` units. A score and a priority are plain sums of these numbers,
// which a few games are enough to fit.
struct Tables {
  // The rule that they were fitted to.
  Rule rule = Rule::kFreestyle;
  std::vector<std::int16_t> list = std::vector<std::int16_t>(table_layout::kCount);

  friend bool operator==(const Tables&, const Tables&) = default;
};

}  // namespace dolmen::gomoku
