#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/gomoku/board.h"
#include "eval/gomoku/score.h"
#include "eval/gomoku/situation.h"
#include "eval/gomoku/tables/combination.h"
#include "eval/gomoku/tables/tables.h"

namespace dolmen::gomoku {

// An `Evaluator` for the pattern tables. It keeps the sum of the weights of all empty points.
class TableEvaluator {
 public:
  // `weights` must outlive the evaluator.
  TableEvaluator(const Tables& weights, const Board& board);

  void push(const Board& board);
  void pop();
  Score evaluate(const Board& board) const;
  void prioritise(const Board& board, Pressure pressure, Care care, std::span<const Point> moves,
                  std::span<std::int32_t> priorities) const;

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

  const Tables* weights_;
  CombinationMap combinations_;
  // By the colour that can make the combination.
  PerColour<PerCombination<Worth>> worths_{};
  // One for each position of the line.
  std::vector<Worth> sums_ = {Worth()};
};

}  // namespace dolmen::gomoku
