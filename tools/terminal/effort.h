#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "search/gomoku/core/searcher.h"

namespace dolmen::gomoku {

// How hard a command should think, as its options say.
struct Effort {
  std::optional<Duration> time;
  std::optional<int> depth;
  std::optional<std::uint64_t> nodes;
  int threads = 1;

  // `usual_time` holds if there is no limit at all.
  Limits limits(const Clock& clock, Duration usual_time) const {
    Limits limits = {.start = clock.now(), .depth = depth, .nodes = nodes};
    if (time || (!depth && !nodes)) {
      limits.time = TimeBudget{time.value_or(usual_time), time.value_or(usual_time)};
    }
    return limits;
  }

  Resources resources() const { return {.threads = threads, .table_bytes = std::size_t{64} << 20}; }
};

}  // namespace dolmen::gomoku
