#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "engine/gomoku/point_set.h"
#include "search/clock.h"
#include "search/gomoku/time/time_budget.h"

namespace dolmen::gomoku {

enum class Purpose : std::uint8_t {
  kPlay,      // Only the move matters, so a forced one gets a glance.
  kAnalysis,  // The score matters too.
  kProof,     // Only a verdict matters, and the first will do.
};

// When a search ends: at the first of these. However tight they are, it yields a move.
struct Limits {
  // When the move's clock began to run.
  TimePoint start;
  std::optional<TimeBudget> time;
  std::optional<int> depth;
  std::optional<std::uint64_t> nodes;
  // Asked some thousand times a second, on the thread that called the search. May be empty.
  std::function<bool()> is_interrupted;
  // Moves not to consider at the root. They must leave a legal one.
  PointSet barred;
  Purpose purpose = Purpose::kPlay;
};

}  // namespace dolmen::gomoku
