#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/gomoku/board.h"
#include "engine/gomoku/colour.h"
#include "engine/gomoku/moves.h"
#include "engine/gomoku/point.h"
#include "engine/gomoku/rule.h"
#include "eval/gomoku/situation.h"
#include "eval/gomoku/tables/combination.h"

namespace dolmen::gomoku {

// Where each weight stands in the one list that the engine reads, the trainer fits and a weight
// file holds. A change here needs a new version of that file.
namespace table_layout {

// Whose combination or stone a weight is about.
enum class Side : std::uint8_t { kMover, kWaiter };
inline constexpr std::array kSides = {Side::kMover, Side::kWaiter};

constexpr Colour colour_of(Side side, Colour mover) {
  return side == Side::kMover ? mover : opposite(mover);
}

inline constexpr int kTempoStart = 2 * Combination::kCount;
inline constexpr int kRankingStart = kTempoStart + (kTempoSets * kTempoSets);
inline constexpr int kPerRanking = Combination::kCount + kFarOffset + 1;
inline constexpr int kPerMover = kRankingStart + (2 * kRankings * kPerRanking);
inline constexpr int kCount = 2 * kPerMover;

constexpr int start_for(Colour mover) { return static_cast<int>(mover) * kPerMover; }

// Add a combination's index: the worth to the mover of an empty point where `side` can make it.
constexpr int values(Colour mover, Side side) {
  return start_for(mover) + (static_cast<int>(side) * Combination::kCount);
}

constexpr int tempo(Colour mover, Tempo threats) {
  return start_for(mover) + kTempoStart + (threats.movers * kTempoSets) + threats.waiters;
}

// Add a combination's index: the priority of a move to a point where `side` can make it.
constexpr int priorities(Colour mover, Pressure pressure, Side side) {
  return start_for(mover) + kRankingStart +
         (((2 * ranking_of(pressure)) + static_cast<int>(side)) * kPerRanking);
}

// Add an offset: the priority of a move that lies there from the last stone of `side`.
constexpr int nearness(Colour mover, Pressure pressure, Side side) {
  return priorities(mover, pressure, side) + Combination::kCount;
}

}  // namespace table_layout

// The pattern tables, in `Score` units. A score and a priority are plain sums of these numbers,
// which a few games are enough to fit.
struct Tables {
  // The rule that they were fitted to.
  Rule rule = Rule::kFreestyle;
  std::vector<std::int16_t> list = std::vector<std::int16_t>(table_layout::kCount);

  friend bool operator==(const Tables&, const Tables&) = default;
};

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
