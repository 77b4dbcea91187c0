#include "engine/gomoku/static_win.h"

#include "engine/gomoku/moves.h"

namespace dolmen::gomoku {
namespace {

bool has_four_to_play(const Board& board, Colour colour) {
  return board.has(Threat::kFour, colour) || board.has(Threat::kFourThree, colour) ||
         board.has(Threat::kOpenFour, colour) || board.has(Threat::kFoul, colour);
}

}  // namespace

std::optional<ForcedWin> find_static_win(const Board& board) {
  const Colour attacker = board.to_move();
  const Colour defender = opposite(attacker);

  if (board.has(Threat::kFive, attacker)) {
    return ForcedWin{board.points_with(Threat::kFive, attacker).first(), 1};
  }
  if (board.has(Threat::kFive, defender)) return std::nullopt;

  for (const Point move : board.points_with(Threat::kOpenFour, attacker)) {
    if (!board.is_forbidden(move, attacker)) return ForcedWin{move, 3};
  }
  // A three is worth nothing if its open four turns out to be forbidden.
  if (win_condition(board.rule(), attacker).has_fouls) return std::nullopt;

  for (const Point move : board.points_with(Threat::kFourThree, attacker)) {
    if (is_winning_four_three(board, move, attacker)) return ForcedWin{move, 5};
  }
  if (board.has(Threat::kDoubleThree, attacker) && !has_four_to_play(board, defender)) {
    return ForcedWin{board.points_with(Threat::kDoubleThree, attacker).first(), 5};
  }
  return std::nullopt;
}

}  // namespace dolmen::gomoku
