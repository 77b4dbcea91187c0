#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "engine/gomoku/board.h"
#include "search/gomoku/core/depth.h"
#include "search/gomoku/core/parameters.h"

namespace dolmen::gomoku {

// Which moves have lately refuted others. A point means one thing when it makes a threat and
// another when it does not, so the two are counted apart.
class History {
 public:
  // Added to a move's static priority.
  int bonus(const Board& board, Point move) const {
    return merits_[board.to_move()][move][kind_of(board, move)];
  }

  void reward(const Board& board, Point move, Depth depth) { adjust(board, move, step_for(depth)); }
  void punish(const Board& board, Point move, Depth depth) {
    adjust(board, move, -step_for(depth));
  }

 private:
  static int kind_of(const Board& board, Point move) {
    return board.threat(move, board.to_move()) == Threat::kNone ? 0 : 1;
  }
  static int step_for(Depth depth) {
    return std::min(std::max(depth.whole_plies(), 1) * parameters::kHistoryBonusPerPly,
                    parameters::kHistoryLimit / 4);
  }

  // Steps shrink as a merit nears the limit, so that it stays inside and old news fades.
  void adjust(const Board& board, Point move, int step) {
    std::int16_t& merit = merits_[board.to_move()][move][kind_of(board, move)];
    merit = static_cast<std::int16_t>(merit + step -
                                      (merit * std::abs(step) / parameters::kHistoryLimit));
  }

  PerColour<PerPoint<std::array<std::int16_t, 2>>> merits_{};
};

}  // namespace dolmen::gomoku
