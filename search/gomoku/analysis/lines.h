#pragma once

#include <functional>
#include <span>
#include <vector>

#include "engine/gomoku/position.h"
#include "search/gomoku/core/searcher.h"

// Searches that score several moves. Each returns its lines best first, all of one depth, and at
// least one. `position` must have an empty point.
namespace dolmen::gomoku {

// Called on the searching thread. Each may be empty.
struct AnalysisObserver {
  std::function<void(std::span<const SearchResult>)> on_depth;
  // Before and after each move of `score_moves`.
  std::function<void(Point)> on_move_begun;
  std::function<void(const SearchResult&)> on_move_scored;
};

struct LineChoice {
  int count = 1;
  // Of moves that lead to mirror images of each other, only one.
  bool skips_twins = false;
};

// The best moves, as many as are asked for and allowed.
std::vector<SearchResult> best_lines(Searcher& searcher, const Position& position, Limits limits,
                                     LineChoice choice, const AnalysisObserver& observer = {});

// Each of `moves`, which must be legal, however bad.
std::vector<SearchResult> score_moves(Searcher& searcher, const Position& position, Limits limits,
                                      std::span<const Point> moves,
                                      const AnalysisObserver& observer = {});

// The search ends a line where the win is plain. This plays it out to the five.
std::vector<Point> played_out(Searcher& searcher, Position position, const SearchResult& result);

}  // namespace dolmen::gomoku
