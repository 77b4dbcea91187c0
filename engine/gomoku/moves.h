#pragma once

#include <cstdint>
#include <optional>

#include "engine/gomoku/board.h"
#include "engine/gomoku/point.h"
#include "engine/gomoku/point_set.h"

// Which moves matter for the side to move. The sets may hold points that renju forbids.
namespace dolmen::gomoku {

// What the opponent would do, were it their turn.
enum class Pressure : std::uint8_t {
  kNone,
  kFourThree,  // Make a four-three that wins in five plies.
  kOpenThree,  // Make an open four or two fours, and so win in three plies.
  kFour,       // Make five.
};

Pressure pressure_on_mover(const Board& board);

// The stones that stop `attacker` from making five at `point`. Only in caro are there others
// than the point itself.
PointSet stoppers_of_five(const Board& board, Point point, Colour attacker);

// The moves after which the opponent cannot make five. Requires `Pressure::kFour`.
PointSet replies_to_four(const Board& board);

// Every move that can prevent a loss in four plies: those that spoil all open fours, and the
// mover's own fours. Requires `Pressure::kOpenThree`.
PointSet replies_to_open_three(const Board& board);

// Every move that can prevent a loss in six plies, and a few that cannot. Requires
// `Pressure::kFourThree`.
PointSet replies_to_four_three(const Board& board);

// The one set here that holds no forbidden point.
PointSet legal_moves(const Board& board);

// The moves that make a four of any kind.
PointSet four_moves(const Board& board);

// The points that answer the four that `attacker` makes at `move`. Requires exactly one four.
PointSet blocks_of_four(const Board& board, Point move, Colour attacker);

// Whether the four-three at `point` would win by force: no block of its four makes a four.
bool is_winning_four_three(const Board& board, Point point, Colour attacker);

// The empty points within two steps of a stone, or three along a line. This is a guess at what
// matters: a defender that loses with all of these must still try the rest.
PointSet nearby_moves(const Board& board);

// The replies to the pressure or, without any, the nearby moves.
PointSet usual_moves(const Board& board, Pressure pressure);

// How soon a move that is not among the replies loses, in plies. Without pressure, a side that has
// no legal move loses at once.
constexpr int plies_to_lose_under(Pressure pressure) {
  if (pressure == Pressure::kFourThree) return 6;
  return pressure == Pressure::kOpenThree ? 4 : 2;
}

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
