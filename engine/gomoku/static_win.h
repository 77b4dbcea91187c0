#pragma once

#include <optional>

#include "engine/gomoku/board.h"
#include "engine/gomoku/point.h"

namespace dolmen::gomoku {

// A proved win for the side to move.
struct ForcedWin {
  Point move;
  // Counts the five itself. A faster win may exist.
  int plies = 0;
};

// A win that the threats on the board prove with no search: a five, an open four, a four-three
// whose block makes no four, or a double three against an opponent who has no four to play.
std::optional<ForcedWin> find_static_win(const Board& board);

}  // namespace dolmen::gomoku
