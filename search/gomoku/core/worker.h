#pragma once

#include <functional>
#include <optional>

#include "engine/gomoku/position.h"
#include "eval/gomoku/weights.h"
#include "search/gomoku/core/alpha_beta.h"
#include "search/gomoku/core/hash_table.h"
#include "search/gomoku/core/search_result.h"
#include "search/gomoku/core/supervisor.h"

namespace dolmen::gomoku {

// Called on the searching thread after each finished iteration.
using ProgressCallback = std::function<void(const SearchResult&)>;

// One thread's iterative deepening. Worker 0 leads: it alone decides that the search is done.
class Worker {
 public:
  // `position` must have an empty point. The other arguments must outlive this.
  Worker(int number, const Position& position, const Weights& weights, HashTable& table,
         Supervisor& supervisor);

  // The answer, if the position leaves nothing to think about.
  std::optional<SearchResult> obvious_result();

  // Requires that there is no obvious result. `on_iteration` may be empty.
  SearchResult deepen(const ProgressCallback& on_iteration);

 private:
  void search_with_aspiration(int depth);
  Score search_root(Window window, int depth);
  void adopt(Point move, Score score, int depth);
  void bring_to_front(Point move);
  SearchResult result_so_far();
  SearchResult result_without_search(Point move, Score score);

  int number_;
  Supervisor* supervisor_;
  NodeMeter meter_;
  AlphaBeta alpha_beta_;
  // The best so far comes first.
  RootMoves root_moves_;
  SearchResult best_;
};

}  // namespace dolmen::gomoku
