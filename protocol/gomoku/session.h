#pragma once

#include <cstdint>
#include <istream>
#include <memory>
#include <ostream>

#include "search/clock.h"

namespace dolmen::gomoku {

struct SessionOptions {
  // When the process began. Some managers charge start-up to the first move.
  TimePoint launched;
  // More threads than cores gain nothing, and can make the engine miss its deadline.
  int max_threads = 1;
  // Varies the swap2 offer in games with a clock.
  std::uint64_t seed = 0;
};

// Speaks the Gomocup protocol until END or the end of input.
void run_session(std::shared_ptr<std::istream> input, std::ostream& output, const Clock& clock,
                 const SessionOptions& options);

}  // namespace dolmen::gomoku
