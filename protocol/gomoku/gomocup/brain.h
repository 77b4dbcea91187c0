#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "protocol/gomoku/gomocup/command.h"
#include "protocol/gomoku/gomocup/settings.h"
#include "search/gomoku/analysis/lines.h"
#include "search/gomoku/core/searcher.h"

namespace dolmen::gomoku {

// What the engine makes of one request.
struct Decision {
  // To be placed in turn.
  std::vector<Point> stones;
  // The searches behind them, best first.
  std::vector<SearchResult> lines;
};

// A request for which everything has been checked.
struct Task {
  // It has an empty point.
  Position position;
  Limits limits;
  AnalysisObserver observer;
};

// Chooses the search that answers a request, and holds what lasts from one to the next.
class Brain {
 public:
  // `clock` and `settings` must outlive this.
  Brain(const Clock& clock, const Settings& settings, const WeightSet& weights, std::uint64_t seed)
      : settings_(&settings), searcher_(clock, {}, weights), seed_(seed) {}

  void forget() { searcher_.forget(); }
  double table_usage() const { return searcher_.table_usage(); }
  // Moves not to make, as long as there is another.
  PointSet& blocked() { return blocked_; }

  Decision move(Task task);
  Decision best_moves(Task task, int count);
  Decision best_defence(Task task);
  Decision balance(Task task, const command::YxBalance& request);
  Decision swap2(Task task);

  // Fills the hash table while the opponent is to move. Returns whether more would be of use.
  bool ponder(const Position& position, const std::function<bool()>& is_interrupted);

 private:
  void prepare(Task& task);
  std::uint64_t seed_for(const Limits& limits);

  const Settings* settings_;
  Searcher searcher_;
  std::uint64_t seed_;
  PointSet blocked_;
};

}  // namespace dolmen::gomoku
