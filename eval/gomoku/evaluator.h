#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "engine/gomoku/board.h"
#include "eval/gomoku/score.h"
#include "eval/gomoku/weights.h"

namespace dolmen::gomoku {

// Sums the weights of all empty points. It is told what each move changed, and applies those
// changes only when asked for a score.
class Evaluator {
 public:
  // `weights` must outlive the evaluator.
  Evaluator(const Weights& weights, const Board& board);

  // `changes` must stay valid until the matching `pop`.
  void push(std::span<const Change> changes) { frames_[++top_].changes = changes; }
  void pop() { summed_ = std::min(summed_, --top_); }

  // `board` must be the position that the pushed changes lead to.
  Score evaluate(const Board& board);

  // How promising `move` looks for the side to move.
  int priority(const Board& board, Point move) const {
    const auto priority_for = [&](Colour colour) {
      return weights_->priorities[colour][board.prospect(move, colour).combination()];
    };
    return priority_for(board.to_move()).attack + priority_for(opposite(board.to_move())).defence;
  }

 private:
  struct Frame {
    std::span<const Change> changes;
    PerColour<PointValue> sums{};
  };

  PointValue value_of(Prospect prospect, Colour colour) const {
    return weights_->values[colour][prospect.combination()];
  }
  void apply_pending_changes();

  const Weights* weights_;
  std::vector<Frame> frames_;
  int top_ = 0;
  // The highest frame whose sums are up to date.
  int summed_ = 0;
};

}  // namespace dolmen::gomoku
