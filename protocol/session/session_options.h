#pragma once

#include <cstdint>

#include "search/clock.h"

namespace dolmen {

// What a session needs to know of the process that it runs in.
struct SessionOptions {
  // When the process began. Some managers charge start-up to the first move.
  TimePoint launched;
  // More threads than cores gain nothing, and can make the engine miss its deadline.
  int max_threads = 1;
  // For swap2 offers in games with a clock, and for secrets and guesses that are left to chance.
  std::uint64_t seed = 0;
};

}  // namespace dolmen
