#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

#include "eval/gomoku/net/shape.h"

namespace dolmen::gomoku::net {

// The moves whose priorities, as signals, lie above this bar are worth a look ahead. There are at
// most `length` of them. Equal moves share their fate, so the order of the list has no effect.
inline std::int32_t bar_for_shortlist(std::span<const std::int32_t> priorities, int length) {
  // Each pass compiles to vector code without branches, and a few of them beat any sorting.
  const auto is_too_low = [&](std::int32_t bar) {
    int count = 0;
    for (const std::int32_t priority : priorities) count += priority > bar ? 1 : 0;
    return count > length;
  };
  std::int32_t bar = std::numeric_limits<std::int32_t>::min() + kShortlistMargin;
  for (const std::int32_t priority : priorities) bar = std::max(bar, priority);
  if (!is_too_low(bar - kShortlistMargin)) return bar - kShortlistMargin;
  constexpr int kHalvings = 6;
  for (int halving = 1; halving <= kHalvings; ++halving) {
    const int step = kShortlistMargin >> halving;
    bar -= is_too_low(bar - step) ? 0 : step;
  }
  return bar;
}

}  // namespace dolmen::gomoku::net
