#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/gomoku/position.h"
#include "search/gomoku/core/searcher.h"

namespace dolmen::gomoku {

// Runs several searches within the limits of one move.
class Allowance {
 public:
  // How one search differs from the whole.
  struct Share {
    // It gets one such part of what is left.
    int parts = 1;
    std::optional<int> depth;
    PointSet barred;
  };

  // Both must outlive this.
  Allowance(Searcher& searcher, const Limits& limits) : searcher_(&searcher), limits_(&limits) {}

  const Limits& limits() const { return *limits_; }

  SearchResult search(const Position& position, const Share& share);
  // What a legal `move` is worth, with the line that it begins.
  SearchResult search_move(const Position& position, Point move, const Share& share);

  bool is_spent() const;
  // With the nodes and the time of all searches so far.
  SearchResult with_totals(SearchResult result) const;

 private:
  Duration elapsed() const { return searcher_->clock().now() - limits_->start; }
  Duration time_left() const { return limits_->time.value_or(TimeBudget{}).target - elapsed(); }

  Searcher* searcher_;
  const Limits* limits_;
  std::uint64_t nodes_ = 0;
};

// The legal moves that `limits` do not bar.
std::vector<Point> allowed_moves(const Position& position, const Limits& limits);

}  // namespace dolmen::gomoku
