#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <random>

#include "search/clock.h"

namespace dolmen::bulls {

using Random = std::mt19937_64;

// The same on every platform, which the standard distributions are not.
inline std::int64_t random_below(std::int64_t limit, Random& random) {
  return static_cast<std::int64_t>(random() % static_cast<std::uint64_t>(limit));
}

// What one answer may use.
struct Effort {
  static constexpr Duration kDefaultTime = std::chrono::seconds(5);
  static constexpr std::size_t kDefaultBytes = std::size_t{256} << 20;

  const Clock* clock = nullptr;
  TimePoint start;
  // How much work to attempt is planned from this alone, so that answers repeat from run to run.
  // The clock only cuts short a plan that proves too slow.
  Duration time = kDefaultTime;
  std::size_t bytes = kDefaultBytes;
  // May be empty.
  std::function<bool()> is_interrupted;

  bool has_used(int percent) const {
    return clock->now() - start >= time * percent / 100 || (is_interrupted && is_interrupted());
  }
};

}  // namespace dolmen::bulls
