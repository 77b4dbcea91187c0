#include "tests/support/oracle.h"

#include <algorithm>

#include "engine/gomoku/referee.h"
#include "tests/support/positions.h"

namespace dolmen::gomoku::oracle {

bool is_legal(const Position& position, Point move) {
  const referee::Verdict verdict = referee::judge(position, move);
  return verdict != referee::Verdict::kOccupied && verdict != referee::Verdict::kForbidden;
}

bool move_wins_within(const Position& position, Point move, int plies) {
  if (referee::wins(position, move, position.to_move())) return true;
  return plies >= 3 && loses_within(position.after(move), plies - 1) && is_legal(position, move);
}

bool wins_within(const Position& position, int plies) {
  const std::vector<Point> moves = empty_points(position);
  // The short wins are looked for first only because that is quicker.
  for (int limit = 1; limit <= plies; limit += 2) {
    if (std::ranges::any_of(moves, [&](Point m) { return move_wins_within(position, m, limit); })) {
      return true;
    }
  }
  return false;
}

bool loses_within(const Position& position, int plies) {
  return position.empty_count() > 0 && std::ranges::all_of(empty_points(position), [&](Point move) {
           return !referee::wins(position, move, position.to_move()) &&
                  (wins_within(position.after(move), plies - 1) || !is_legal(position, move));
         });
}

GameValue value_of(const Position& position) {
  if (position.empty_count() == 0) return GameValue::kDraw;
  if (wins_within(position, 1)) return GameValue::kWin;
  GameValue best = GameValue::kLoss;
  for (const Point move : empty_points(position)) {
    if (!is_legal(position, move)) continue;
    const GameValue reply = value_of(position.after(move));
    if (reply == GameValue::kLoss) return GameValue::kWin;
    if (reply == GameValue::kDraw) best = GameValue::kDraw;
  }
  return best;
}

}  // namespace dolmen::gomoku::oracle
