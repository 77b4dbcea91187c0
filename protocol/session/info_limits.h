#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>

#include "search/clock.h"

// How both games read the limits that INFO sets.
namespace dolmen {

// The protocol's "unlimited". Anything longer means the same.
inline constexpr std::int64_t kUnlimitedMilliseconds = 2'147'483'647;

constexpr Duration from_milliseconds(std::int64_t count) {
  return std::chrono::milliseconds(std::clamp<std::int64_t>(count, 0, kUnlimitedMilliseconds));
}

// A limit longer than this is no limit: nobody would wait for it.
inline constexpr Duration kLongestBoundedTime = std::chrono::minutes(10);
// What an unbounded search gets once nobody is left to stop it.
inline constexpr Duration kAbandonedSearchTime = std::chrono::seconds(1);

// What `max_memory` leaves after the program, its libraries, its fixed tables and a full queue.
constexpr std::size_t spare_bytes(std::size_t max_memory) {
  constexpr std::size_t kFixedBytes = std::size_t{12} << 20;
  return max_memory - std::min(max_memory, kFixedBytes);
}

}  // namespace dolmen
