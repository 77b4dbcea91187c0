#pragma once

#include <array>

#include "engine/gomoku/board.h"
#include "engine/gomoku/moves.h"
#include "eval/gomoku/tables/combination_map.h"
#include "eval/gomoku/tables/tables.h"

namespace dolmen::gomoku {

// Which weights of the tables rank the moves of one position.
class Policy {
 public:
  // The indices of the weights that add up to a priority.
  using Terms = std::array<int, 4>;

  // `combinations` must outlive this, and be those of `board` whenever it is used.
  Policy(const Board& board, const CombinationMap& combinations, Pressure pressure)
      : combinations_(&combinations),
        sides_{part_for(board, pressure, table_layout::Side::kMover),
               part_for(board, pressure, table_layout::Side::kWaiter)} {}

  Terms terms(Point move) const {
    const auto& [mover, waiter] = sides_;
    return {combination_term(mover, move), combination_term(waiter, move),
            nearness_term(mover, move), nearness_term(waiter, move)};
  }

  int priority(Point move, const Tables& weights) const {
    int sum = 0;
    for (const int term : terms(move)) sum += weights.list[term];
    return sum;
  }

 private:
  // What one side's terms need, whatever the move.
  struct Part {
    Colour colour = Colour::kBlack;
    Point last_stone;
    int priorities = 0;
    int nearness = 0;
  };

  static Part part_for(const Board& board, Pressure pressure, table_layout::Side side) {
    return {.colour = colour_of(side, board.to_move()),
            .last_stone = board.previous_move(side == table_layout::Side::kMover ? 2 : 1),
            .priorities = priorities(board.to_move(), pressure, side),
            .nearness = nearness(board.to_move(), pressure, side)};
  }
  int combination_term(const Part& part, Point move) const {
    return part.priorities + combinations_->at(move, part.colour).index();
  }
  static int nearness_term(const Part& part, Point move) {
    return part.nearness + offset_of(move, part.last_stone);
  }

  const CombinationMap* combinations_;
  std::array<Part, 2> sides_;
};

}  // namespace dolmen::gomoku
