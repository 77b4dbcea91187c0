#pragma once

#include <optional>

#include "search/clock.h"

namespace dolmen::gomoku {

// The limits that a manager enforces. Either may be absent.
struct TimeControl {
  std::optional<Duration> per_move;
  std::optional<Duration> left_in_match;
  // What the manager adds to the time of each move.
  Duration lag{};
};

// How long one move may take.
struct TimeBudget {
  // What an ordinary move should take. The search scales it by how unsure it is.
  Duration target{};
  // The search stops here whatever its state. Leaves a margin to the manager's limits.
  Duration maximum{};
};

// No budget if there is no limit.
std::optional<TimeBudget> plan_time(const TimeControl& control, int empty_points);

}  // namespace dolmen::gomoku
