#include "eval/gomoku/evaluator.h"

#include <cstddef>

namespace dolmen::gomoku {
namespace {

int tempo_set(const Board& board, Colour colour) {
  int set = 0;
  for (std::size_t i = 0; i < kTempoThreats.size(); ++i) {
    set |= static_cast<int>(board.has(kTempoThreats[i], colour)) << i;
  }
  return set;
}

}  // namespace

Evaluator::Evaluator(const Weights& weights, const Board& board)
    : weights_(&weights), frames_(board.empty_points().size() + 1) {
  for (const Point point : board.empty_points()) {
    for (const Colour colour : kColours) {
      frames_[0].sums[colour] += value_of(board.prospect(point, colour), colour);
    }
  }
}

void Evaluator::apply_pending_changes() {
  for (; summed_ < top_; ++summed_) {
    PerColour<PointValue> sums = frames_[summed_].sums;
    for (const Change& change : frames_[summed_ + 1].changes) {
      for (const Colour colour : kColours) {
        sums[colour] -= value_of(change.before.prospects[colour], colour);
        sums[colour] += value_of(change.after[colour], colour);
      }
    }
    frames_[summed_ + 1].sums = sums;
  }
}

Score Evaluator::evaluate(const Board& board) {
  apply_pending_changes();
  const Colour mover = board.to_move();
  const Colour waiter = opposite(mover);
  const PerColour<PointValue>& sums = frames_[top_].sums;
  const int tempo = weights_->tempo[mover][tempo_set(board, mover)][tempo_set(board, waiter)];
  return Score::estimate(sums[mover].to_move() - sums[waiter].waiting() + tempo);
}

}  // namespace dolmen::gomoku
