#include "search/gomoku/analysis/allowance.h"

#include <algorithm>

#include "engine/gomoku/moves.h"
#include "engine/gomoku/referee.h"

namespace dolmen::gomoku {

SearchResult Allowance::search(const Position& position, const Share& share) {
  Limits limits = *limits_;
  limits.start = searcher_->clock().now();
  limits.barred = share.barred;
  if (share.depth) limits.depth = share.depth;
  if (limits.time) {
    const Duration time = std::max(time_left(), Duration::zero()) / share.parts;
    limits.time = TimeBudget{.target = time, .maximum = time};
  }
  if (limits.nodes) limits.nodes = (*limits.nodes - std::min(*limits.nodes, nodes_)) / share.parts;
  SearchResult result = searcher_->search(position, limits);
  nodes_ += result.nodes;
  return result;
}

SearchResult Allowance::search_move(const Position& position, Point move, const Share& share) {
  const referee::Verdict verdict = referee::judge(position, move);
  if (verdict == referee::Verdict::kWin) return {{move}, Score::win_in(1)};
  if (verdict == referee::Verdict::kDraw) return {{move}, Score::draw()};
  return preceded_by(move, search(position.after(move), share));
}

bool Allowance::is_spent() const {
  return (limits_->time && time_left() <= Duration::zero()) ||
         (limits_->nodes && nodes_ >= *limits_->nodes) ||
         (limits_->is_interrupted && limits_->is_interrupted());
}

SearchResult Allowance::with_totals(SearchResult result) const {
  result.nodes = nodes_;
  result.elapsed = elapsed();
  return result;
}

std::vector<Point> allowed_moves(const Position& position, const Limits& limits) {
  PointSet moves = legal_moves(Board(position));
  moves -= limits.barred;
  return {moves.begin(), PointSet::end()};
}

}  // namespace dolmen::gomoku
