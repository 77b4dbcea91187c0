#pragma once

#include <cstdint>

#include "engine/gomoku/board.h"
#include "engine/gomoku/point.h"
#include "engine/gomoku/point_set.h"

// Which moves matter for the side to move. The sets may hold points that renju forbids.
namespace dolmen::gomoku {

// What the opponent would do, were it their turn.
enum class Pressure : std::uint8_t {
  kNone,
  kOpenThree,  // Make an open four or two fours, and so win in three plies.
  kFour,       // Make five.
};

Pressure pressure_on_mover(const Board& board);

// The moves after which the opponent cannot make five. Requires `Pressure::kFour`.
PointSet replies_to_four(const Board& board);

// Every move that can prevent a loss in four plies: those that spoil all open fours, and the
// mover's own fours. Requires `Pressure::kOpenThree`.
PointSet replies_to_open_three(const Board& board);

// The moves that make a four of any kind.
PointSet four_moves(const Board& board);

// The points where the opponent could answer the four that the mover makes at `move`.
// Requires that `move` makes exactly one four.
PointSet blocks_of_four(const Board& board, Point move);

// The empty points within two steps of a stone, or three along a line. This is a guess at what
// matters: a defender that loses with all of these must still try the rest.
PointSet nearby_moves(const Board& board);

}  // namespace dolmen::gomoku
