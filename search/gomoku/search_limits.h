#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "search/clock.h"
#include "search/gomoku/time_budget.h"

namespace dolmen::gomoku {

// When a search ends: at the first of these. However tight they are, it yields a move.
struct Limits {
  // When the move's clock began to run.
  TimePoint start;
  std::optional<TimeBudget> time;
  std::optional<int> depth;
  std::optional<std::uint64_t> nodes;
  // Asked some thousand times a second, on the thread that called the search. May be empty.
  std::function<bool()> is_interrupted;
};

}  // namespace dolmen::gomoku
