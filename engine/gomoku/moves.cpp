#include "engine/gomoku/moves.h"

#include <algorithm>
#include <array>
#include <cassert>

namespace dolmen::gomoku {
namespace {

// The stones that stop `attacker` from making an open four or two fours at `point`.
PointSet stoppers_of_open_four(const Board& board, Point point, Colour attacker) {
  PointSet stoppers;
  int ways_to_five = 0;
  for (const Direction direction : kDirections) {
    const LineThreat threat = board.prospect(point, attacker).along(direction);
    if (!is_four(threat)) continue;
    board.add_spoilers(point, attacker, direction, stoppers);
    ways_to_five += threat == LineThreat::kOpenFour ? 2 : 1;
  }
  // A stone elsewhere removes one way, and two ways win.
  if (ways_to_five > 2) stoppers = {};
  stoppers.insert(point);
  return stoppers;
}

// Fouls count as fours here: the attacker's next stone may leave one of two fours standing.
bool makes_four(const Board& board, Point point, Colour colour) {
  return board.threat(point, colour) >= Threat::kFour;
}

// The stones after which the four-three at `point` may no longer win: those that spoil its four or
// its three, and those that let the forced block make a four.
PointSet stoppers_of_four_three(const Board& board, Point point, Colour attacker) {
  const Colour defender = opposite(attacker);
  const WinCondition condition = win_condition(board.rule(), defender);
  const PointSet blocks = blocks_of_four(board, point, attacker);
  PointSet stoppers = blocks;
  stoppers.insert(point);
  for (const Direction direction : kDirections) {
    const LineThreat threat = board.prospect(point, attacker).along(direction);
    // In caro a stone at one end of a four can make a new block at the other.
    if (threat == LineThreat::kOpenThree ||
        (threat == LineThreat::kFour && condition.needs_open_end)) {
      board.add_points_leaving([](Shape left) { return !is_open_three(left); }, point, attacker,
                               direction, defender, stoppers);
    }
    for (const Point block : blocks) {
      if (board.shape(block, defender, direction) >= Shape::kThree || condition.has_fouls) {
        board.add_points_leaving([](Shape left) { return left >= Shape::kFour; }, block, defender,
                                 direction, defender, stoppers);
      }
    }
  }
  return stoppers;
}

// Any stone may change whether a suspect point is forbidden, so such a threat binds nobody.
bool is_certain(const Board& board, Point point, Colour attacker) {
  return !board.prospect(point, attacker).is_suspect();
}

// The moves that stop the opponent at every point where `threat` `is_binding`, and the fours, which
// put the question off.
PointSet replies_to_all(const Board& board, Threat threat, auto is_binding, auto stoppers_of) {
  const Colour attacker = opposite(board.to_move());
  PointSet replies = board.empty_points();
  for (const Point point : board.points_with(threat, attacker)) {
    if (is_binding(board, point, attacker)) replies &= stoppers_of(board, point, attacker);
  }
  replies |= four_moves(board);
  return replies;
}

}  // namespace

Pressure pressure_on_mover(const Board& board) {
  const Colour attacker = opposite(board.to_move());
  if (board.has(Threat::kFive, attacker)) return Pressure::kFour;
  for (const Point point : board.points_with(Threat::kOpenFour, attacker)) {
    if (is_certain(board, point, attacker)) return Pressure::kOpenThree;
  }
  for (const Point point : board.points_with(Threat::kFourThree, attacker)) {
    if (is_winning_four_three(board, point, attacker)) return Pressure::kFourThree;
  }
  return Pressure::kNone;
}

PointSet stoppers_of_five(const Board& board, Point point, Colour attacker) {
  PointSet stoppers;
  int fives = 0;
  for (const Direction direction : kDirections) {
    if (board.prospect(point, attacker).along(direction) != LineThreat::kFive) continue;
    board.add_spoilers(point, attacker, direction, stoppers);
    ++fives;
  }
  if (fives > 1) stoppers = {};
  stoppers.insert(point);
  return stoppers;
}

PointSet replies_to_four(const Board& board) {
  assert(pressure_on_mover(board) == Pressure::kFour);
  const Colour attacker = opposite(board.to_move());
  const PointSet& fives = board.points_with(Threat::kFive, attacker);
  auto five = fives.begin();
  PointSet replies = stoppers_of_five(board, *five, attacker);
  while (++five != PointSet::end()) replies &= stoppers_of_five(board, *five, attacker);
  return replies;
}

PointSet replies_to_open_three(const Board& board) {
  assert(pressure_on_mover(board) == Pressure::kOpenThree);
  return replies_to_all(board, Threat::kOpenFour, is_certain, stoppers_of_open_four);
}

PointSet replies_to_four_three(const Board& board) {
  assert(pressure_on_mover(board) == Pressure::kFourThree);
  return replies_to_all(board, Threat::kFourThree, is_winning_four_three, stoppers_of_four_three);
}

PointSet legal_moves(const Board& board) {
  PointSet moves;
  for (const Point move : board.empty_points()) {
    if (board.is_legal(move)) moves.insert(move);
  }
  return moves;
}

PointSet four_moves(const Board& board) {
  PointSet moves = board.points_with(Threat::kFour, board.to_move());
  moves |= board.points_with(Threat::kFourThree, board.to_move());
  moves |= board.points_with(Threat::kOpenFour, board.to_move());
  return moves;
}

PointSet blocks_of_four(const Board& board, Point move, Colour attacker) {
  PointSet blocks;
  for (const Direction direction : kDirections) {
    if (board.prospect(move, attacker).along(direction) == LineThreat::kFour) {
      board.add_spoilers(move, attacker, direction, blocks);
    }
  }
  assert(!blocks.empty());
  return blocks;
}

bool is_winning_four_three(const Board& board, Point point, Colour attacker) {
  // A three is worth nothing if its open four turns out to be forbidden.
  return !win_condition(board.rule(), attacker).has_fouls &&
         std::ranges::none_of(blocks_of_four(board, point, attacker), [&](Point block) {
           return makes_four(board, block, opposite(attacker));
         });
}

PointSet nearby_moves(const Board& board) {
  constexpr int kMargin = 3;
  // Rows widened by two steps, and rows shifted by three, with empty rows above and below.
  std::array<std::uint32_t, kMaxSide + (2 * kMargin)> wide{};
  std::array<std::uint32_t, kMaxSide + (2 * kMargin)> far{};
  for (int y = 0; y < kMaxSide; ++y) {
    const std::uint32_t row = board.stones().rows()[y];
    wide[y + kMargin] = row | (row << 1) | (row >> 1) | (row << 2) | (row >> 2);
    far[y + kMargin] = row | (row << 3) | (row >> 3);
  }

  PointSet::Rows rows = board.empty_points().rows();
  for (int y = 0; y < kMaxSide; ++y) {
    const int i = y + kMargin;
    rows[y] &= wide[i - 2] | wide[i - 1] | wide[i] | wide[i + 1] | wide[i + 2] | far[i - 3] |
               far[i] | far[i + 3];
  }
  return PointSet(rows);
}

PointSet usual_moves(const Board& board, Pressure pressure) {
  switch (pressure) {
    case Pressure::kFour:
      return replies_to_four(board);
    case Pressure::kOpenThree:
      return replies_to_open_three(board);
    case Pressure::kFourThree:
      return replies_to_four_three(board);
    case Pressure::kNone:
      break;
  }
  return nearby_moves(board);
}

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
