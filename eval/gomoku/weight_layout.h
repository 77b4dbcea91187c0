#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/gomoku/colour.h"
#include "engine/gomoku/moves.h"
#include "engine/gomoku/point.h"
#include "engine/gomoku/prospect.h"

// Where each weight stands in the one list that the engine reads, the trainer fits and a weight
// file holds. A change here needs a new version of that file.
namespace dolmen::gomoku::weight_layout {

// Whose combination or stone a weight is about.
enum class Side : std::uint8_t { kMover, kWaiter };
inline constexpr std::array kSides = {Side::kMover, Side::kWaiter};

constexpr Colour colour_of(Side side, Colour mover) {
  return side == Side::kMover ? mover : opposite(mover);
}

// The threats whose mere presence earns a term of its own. A set of them is a bit mask.
inline constexpr std::array kTempoThreats = {Threat::kDoubleThree, Threat::kFour,
                                             Threat::kFourThree, Threat::kOpenFour};
inline constexpr int kTempoSets = 1 << kTempoThreats.size();

// Moves are ranked differently under each of these. The answers to a four share the last.
inline constexpr std::array kRankedPressures = {Pressure::kNone, Pressure::kFourThree,
                                                Pressure::kOpenThree};

// A move within this many steps of a side's last stone has a weight for its offset.
inline constexpr int kNearRadius = 4;
inline constexpr int kLargestOffset = kNearRadius * (Point::kStride + 1);
inline constexpr int kFarOffset = (2 * kLargestOffset) + 1;

// The far offset if there is no `last_stone`.
constexpr int offset_of(Point move, Point last_stone) {
  const auto offset = static_cast<unsigned>(move.index() - last_stone.index() + kLargestOffset);
  return static_cast<int>(std::min(offset, unsigned{kFarOffset}));
}

inline constexpr int kTempoStart = 2 * Combination::kCount;
inline constexpr int kRankingStart = kTempoStart + (kTempoSets * kTempoSets);
inline constexpr int kPerRanking = Combination::kCount + kFarOffset + 1;
inline constexpr int kPerMover = kRankingStart + (2 * std::ssize(kRankedPressures) * kPerRanking);
inline constexpr int kCount = 2 * kPerMover;

constexpr int start_for(Colour mover) { return static_cast<int>(mover) * kPerMover; }

// Add a combination's index: the worth to the mover of an empty point where `side` can make it.
constexpr int values(Colour mover, Side side) {
  return start_for(mover) + (static_cast<int>(side) * Combination::kCount);
}

constexpr int tempo(Colour mover, int movers_threats, int waiters_threats) {
  return start_for(mover) + kTempoStart + (movers_threats * kTempoSets) + waiters_threats;
}

// Add a combination's index: the priority of a move to a point where `side` can make it.
constexpr int priorities(Colour mover, Pressure pressure, Side side) {
  const auto ranking = static_cast<int>(std::min(pressure, kRankedPressures.back()));
  return start_for(mover) + kRankingStart +
         (((2 * ranking) + static_cast<int>(side)) * kPerRanking);
}

// Add an offset: the priority of a move that lies there from the last stone of `side`.
constexpr int nearness(Colour mover, Pressure pressure, Side side) {
  return priorities(mover, pressure, side) + Combination::kCount;
}

}  // namespace dolmen::gomoku::weight_layout
