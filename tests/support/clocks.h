#pragma once

#include <atomic>

#include "search/clock.h"

namespace dolmen::test {

// Moves only when told to, and by `tick` each time it is read.
class FakeClock final : public Clock {
 public:
  explicit FakeClock(Duration tick = {}) : tick_(tick) {}

  TimePoint now() const override { return TimePoint(Duration(count_ += tick_.count())); }
  void advance(Duration time) { count_ += time.count(); }

 private:
  Duration tick_;
  mutable std::atomic<Duration::rep> count_ = 0;
};

}  // namespace dolmen::test
