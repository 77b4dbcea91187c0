#pragma once

#include <algorithm>
#include <chrono>

namespace dolmen {

using Duration = std::chrono::microseconds;
using TimePoint = std::chrono::time_point<std::chrono::steady_clock, Duration>;

// The source of time, so that tests can supply their own. Any thread may read it.
class Clock {
 public:
  Clock() = default;
  Clock(const Clock&) = delete;
  Clock& operator=(const Clock&) = delete;
  virtual ~Clock() = default;

  virtual TimePoint now() const = 0;
};

class SteadyClock final : public Clock {
 public:
  TimePoint now() const override {
    return std::chrono::time_point_cast<Duration>(std::chrono::steady_clock::now());
  }
};

// Covers the pipe, a lost time slice on a busy machine, and a manager's coarse timer.
inline constexpr Duration kTimeMargin = std::chrono::milliseconds(25);

// How much of a manager's limit is safe to use.
constexpr Duration without_margin(Duration limit) {
  const Duration margin = std::min(kTimeMargin + (limit / 50), limit * 3 / 5);
  return std::max(limit - margin, Duration::zero());
}

}  // namespace dolmen
