#include "eval/gomoku/evaluator.h"

#include <cstddef>

namespace dolmen::gomoku {
namespace {

int tempo_set(const Board& board, Colour colour) {
  int set = 0;
  for (std::size_t i = 0; i < weight_layout::kTempoThreats.size(); ++i) {
    set |= static_cast<int>(board.has(weight_layout::kTempoThreats[i], colour)) << i;
  }
  return set;
}

}  // namespace

int tempo_weight(const Board& board) {
  const Colour mover = board.to_move();
  return weight_layout::tempo(mover, tempo_set(board, mover), tempo_set(board, opposite(mover)));
}

Evaluator::Evaluator(const Weights& weights, const Board& board)
    : weights_(&weights), frames_(board.empty_points().size() + 1) {
  using weight_layout::Side;
  for (const Colour colour : kColours) {
    const auto values_for = [&](Colour mover) {
      return weight_layout::values(mover, mover == colour ? Side::kMover : Side::kWaiter);
    };
    // Combination 0 is also that of an occupied point, so it is worth nothing.
    for (int i = 1; i < Combination::kCount; ++i) {
      worths_[colour].values[i] = {weights.list[values_for(Colour::kBlack) + i],
                                   weights.list[values_for(Colour::kWhite) + i]};
    }
    for (const Point point : board.empty_points()) {
      frames_[0].sum += worth_of(board.prospect(point, colour), colour);
    }
  }
}

void Evaluator::apply_pending_changes() {
  for (; summed_ < top_; ++summed_) {
    Worth sum = frames_[summed_].sum;
    for (const Change& change : frames_[summed_ + 1].changes) {
      for (const Colour colour : kColours) {
        sum -= worth_of(change.before.prospects[colour], colour);
        sum += worth_of(change.after[colour], colour);
      }
    }
    frames_[summed_ + 1].sum = sum;
  }
}

Score Evaluator::evaluate(const Board& board) {
  apply_pending_changes();
  return Score::estimate(frames_[top_].sum.to(board.to_move()) +
                         weights_->list[tempo_weight(board)]);
}

}  // namespace dolmen::gomoku
