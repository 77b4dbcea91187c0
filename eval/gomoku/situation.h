#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/gomoku/board.h"
#include "engine/gomoku/moves.h"

// Facts about a whole position, as the indices that both the tables and the net look up.
namespace dolmen::gomoku {

// The threats whose mere presence earns a term of its own. A set of them is a bit mask.
// Neither list here is `inline`, for the same reason as `kDirections`.
constexpr std::array kTempoThreats = {Threat::kDoubleThree, Threat::kFour, Threat::kFourThree,
                                      Threat::kOpenFour};
inline constexpr int kTempoSets = 1 << kTempoThreats.size();

// The sets of those threats that each side can make.
struct Tempo {
  int movers = 0;
  int waiters = 0;
};

inline Tempo tempo_of(const Board& board) {
  const auto set_of = [&](Colour colour) {
    int set = 0;
    for (std::size_t i = 0; i < kTempoThreats.size(); ++i) {
      set |= static_cast<int>(board.has(kTempoThreats[i], colour)) << i;
    }
    return set;
  };
  return {set_of(board.to_move()), set_of(opposite(board.to_move()))};
}

// Moves are ranked differently under each of these. The answers to a four share the last.
constexpr std::array kRankedPressures = {Pressure::kNone, Pressure::kFourThree,
                                         Pressure::kOpenThree};
inline constexpr int kRankings = kRankedPressures.size();

constexpr int ranking_of(Pressure pressure) {
  return static_cast<int>(std::min(pressure, kRankedPressures.back()));
}

// How much work goes into ranking moves. Weights that cannot look ahead always glance.
enum class Care : std::uint8_t { kGlance, kLookAhead };

// A move within this many steps of a side's last stone has a weight for its offset.
inline constexpr int kNearRadius = 4;
inline constexpr int kLargestOffset = kNearRadius * (Point::kStride + 1);
inline constexpr int kFarOffset = (2 * kLargestOffset) + 1;

// The far offset if there is no `last_stone`.
constexpr int offset_of(Point move, Point last_stone) {
  const auto offset = static_cast<unsigned>(move.index() - last_stone.index() + kLargestOffset);
  return static_cast<int>(std::min(offset, unsigned{kFarOffset}));
}

// For each offset, a number that it shares only with its mirror images. Zero if it is not near.
inline constexpr auto kOffsetClasses = [] {
  std::array<std::uint8_t, kFarOffset + 1> classes{};
  constexpr Point kStone(kNearRadius, kNearRadius);
  for (int y = 0; y <= 2 * kNearRadius; ++y) {
    for (int x = 0; x <= 2 * kNearRadius; ++x) {
      const int across = distance({x, kStone.y()}, kStone);
      const int down = distance({kStone.x(), y}, kStone);
      classes[offset_of({x, y}, kStone)] = static_cast<std::uint8_t>(
          (std::min(across, down) * (kNearRadius + 1)) + std::max(across, down));
    }
  }
  return classes;
}();

}  // namespace dolmen::gomoku
