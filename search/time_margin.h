#pragma once

#include <algorithm>
#include <chrono>

#include "search/clock.h"

namespace dolmen {

// Covers the pipe, a lost time slice on a busy machine, and a manager's coarse timer.
inline constexpr Duration kTimeMargin = std::chrono::milliseconds(25);

// How much of a manager's limit is safe to use.
constexpr Duration without_margin(Duration limit) {
  const Duration margin = std::min(kTimeMargin + (limit / 50), limit * 3 / 5);
  return std::max(limit - margin, Duration::zero());
}

}  // namespace dolmen
