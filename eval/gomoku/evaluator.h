#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/gomoku/board.h"
#include "eval/gomoku/score.h"
#include "eval/gomoku/weights.h"

namespace dolmen::gomoku {

// The index of the weight for the kinds of threat that each side can make.
int tempo_weight(const Board& board);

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

 private:
  // A worth to Black when Black is to move, and one to White when White is. They share a word, so
  // that one addition sums both.
  class Worth {
   public:
    constexpr Worth() = default;
    constexpr Worth(int to_black, int to_white) : both_((to_white * kHalf) + to_black) {}

    constexpr int to(Colour mover) const {
      const auto to_black = static_cast<std::int32_t>(both_);
      return mover == Colour::kBlack ? to_black : static_cast<int>((both_ - to_black) / kHalf);
    }
    constexpr void operator+=(Worth other) { both_ += other.both_; }
    constexpr void operator-=(Worth other) { both_ -= other.both_; }

   private:
    static constexpr std::int64_t kHalf = std::int64_t{1} << 32;

    std::int64_t both_ = 0;
  };

  struct Frame {
    std::span<const Change> changes;
    Worth sum;
  };

  Worth worth_of(Prospect prospect, Colour colour) const {
    return worths_[colour][prospect.combination()];
  }
  void apply_pending_changes();

  const Weights* weights_;
  // By the colour that can make the combination.
  PerColour<PerCombination<Worth>> worths_{};
  std::vector<Frame> frames_;
  int top_ = 0;
  // The highest frame whose sum is up to date.
  int summed_ = 0;
};

}  // namespace dolmen::gomoku
