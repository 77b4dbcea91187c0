#pragma once

#include <array>
#include <cstdint>

#include "engine/gomoku/colour.h"
#include "engine/gomoku/moves.h"
#include "engine/gomoku/point.h"
#include "eval/gomoku/situation.h"
#include "eval/gomoku/tables/combination.h"

// Where each weight stands in the one list that the engine reads, the trainer fits and a weight
// file holds. A change here needs a new version of that file.
namespace dolmen::gomoku::table_layout {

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

}  // namespace dolmen::gomoku::table_layout
