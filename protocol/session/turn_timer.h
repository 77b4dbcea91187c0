#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

#include "search/clock.h"

namespace dolmen {

// Knows when the time for a request began to run.
class TurnTimer {
 public:
  explicit TurnTimer(TimePoint launched) : launched_(launched) {}

  void on_command(TimePoint arrived) { arrived_ = arrived; }
  // Call before the reply is written, since the process may be frozen right after it.
  void on_answer(TimePoint now) { last_answered_ = now; }

  // A request that queued behind another is not charged for the wait.
  TimePoint start() const {
    return last_answered_ ? std::max(arrived_, *last_answered_)
                          : std::max(launched_, arrived_ - kLongestStartUp);
  }

 private:
  // The first request's time starts with the process, but no earlier than this before it came:
  // the rest of a longer wait was the opponent's time, or a freeze.
  static constexpr Duration kLongestStartUp = std::chrono::milliseconds(15);

  TimePoint launched_;
  TimePoint arrived_;
  std::optional<TimePoint> last_answered_;
};

}  // namespace dolmen
