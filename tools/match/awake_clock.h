#pragma once

#include <chrono>
#include <mutex>

#include "search/clock.h"

namespace dolmen {

// A clock that stands still while this process does, as after Ctrl-Z, so that no engine is charged
// for a time in which its answer could not be read. It knows such a time by not being read in it:
// whoever times something must read it at least every `kReadingInterval`.
class AwakeClock final : public Clock {
 public:
  static constexpr Duration kReadingInterval = std::chrono::milliseconds(20);

  // `source` must outlive this.
  explicit AwakeClock(const Clock& source) : source_(&source), last_reading_(source.now()) {}

  TimePoint now() const override {
    const std::scoped_lock lock(mutex_);
    const TimePoint reading = source_->now();
    if (reading - last_reading_ > kLongestGap) asleep_ += reading - last_reading_;
    last_reading_ = reading;
    return reading - asleep_;
  }

 private:
  // Leaves room for a busy machine.
  static constexpr Duration kLongestGap = 10 * kReadingInterval;

  const Clock* source_;
  mutable std::mutex mutex_;
  mutable TimePoint last_reading_;
  mutable Duration asleep_{};
};

}  // namespace dolmen
