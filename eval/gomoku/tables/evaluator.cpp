#include "eval/gomoku/tables/evaluator.h"

#include <algorithm>

namespace dolmen::gomoku {

TableEvaluator::TableEvaluator(const Tables& weights, const Board& board)
    : weights_(&weights), combinations_(board) {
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
      sums_.back() += worths_[colour][combinations_.at(point, colour)];
    }
  }
}

void TableEvaluator::push(const Board& board) {
  Worth sum = sums_.back();
  for (const auto& [before, point] : combinations_.push(board)) {
    for (const Colour colour : kColours) {
      sum -= worths_[colour][before.combination(colour)];
      sum += worths_[colour][combinations_.at(point, colour)];
    }
  }
  sums_.push_back(sum);
}

void TableEvaluator::pop() {
  combinations_.pop();
  sums_.pop_back();
}

Score TableEvaluator::evaluate(const Board& board) const {
  const int tempo = table_layout::tempo(board.to_move(), tempo_of(board));
  return Score::estimate(sums_.back().to(board.to_move()) + weights_->list[tempo]);
}

void TableEvaluator::prioritise(const Board& board, Pressure pressure, Care /*care*/,
                                std::span<const Point> moves,
                                std::span<std::int32_t> priorities) const {
  const Policy policy(board, combinations_, pressure);
  std::ranges::transform(moves, priorities.begin(),
                         [&](Point move) { return policy.priority(move, *weights_); });
}

}  // namespace dolmen::gomoku
