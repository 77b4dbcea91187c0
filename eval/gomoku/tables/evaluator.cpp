#include "eval/gomoku/tables/evaluator.h"

#include "eval/gomoku/tables/policy.h"

namespace dolmen::gomoku {

TableEvaluator::TableEvaluator(const Tables& weights, const Board& board)
    : weights_(&weights), frames_(board.empty_points().size() + 1) {
  using table_layout::Side;
  for (const Colour colour : kColours) {
    const auto values_for = [&](Colour mover) {
      return table_layout::values(mover, mover == colour ? Side::kMover : Side::kWaiter);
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

void TableEvaluator::apply_pending_changes() {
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

Score TableEvaluator::evaluate(const Board& board) {
  apply_pending_changes();
  const int tempo = table_layout::tempo(board.to_move(), tempo_of(board));
  return Score::estimate(frames_[top_].sum.to(board.to_move()) + weights_->list[tempo]);
}

void TableEvaluator::prioritise(const Board& board, Pressure pressure, std::span<const Point> moves,
                                std::span<std::int32_t> priorities) const {
  const Policy policy(board, pressure);
  std::ranges::transform(moves, priorities.begin(),
                         [&](Point move) { return policy.priority(move, *weights_); });
}

}  // namespace dolmen::gomoku
