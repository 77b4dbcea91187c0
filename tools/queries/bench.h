#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "protocol/text/json.h"
#include "search/gomoku/core/searcher.h"

// Fixed searches, whose count of nodes is the same in every build.
namespace dolmen::gomoku {

// Undecided positions of every rule, from Dolmen's own games.
std::vector<Position> bench_positions();

struct BenchPlan {
  int depth = 13;
  int threads = 1;
  WeightSet weights;
  Parameters parameters;
  // Hears how many positions have been searched. May be empty.
  std::function<void(int)> on_positions;
};

struct Bench {
  struct Row {
    Position position;
    SearchResult result;
  };

  int depth = 0;
  int threads = 0;
  std::vector<Row> rows;
  EventCounts counts;
  std::uint64_t nodes = 0;
  Duration elapsed{};
};

Bench run_bench(const BenchPlan& plan, const Clock& clock);
Json json_of(const Bench& bench);

}  // namespace dolmen::gomoku
