#include "tools/training/teacher/question.h"

#include <algorithm>
#include <array>

#include "eval/gomoku/situation.h"
#include "tools/training/lessons.h"

namespace dolmen::gomoku::teacher {
namespace {

constexpr std::uint64_t kNodesForFours = 300;

// The rule, and in renju the colour.
int role_of(const Board& board) {
  if (board.rule() == Rule::kFreestyle) return 0;
  if (board.rule() == Rule::kStandard) return 1;
  return board.rule() == Rule::kRenju ? 2 + static_cast<int>(board.to_move()) : 4;
}

}  // namespace

PointSet allowed_moves(const Board& board) {
  const Pressure pressure = pressure_on_mover(board);
  PointSet moves =
      pressure == Pressure::kNone ? board.empty_points() : usual_moves(board, pressure);
  if (win_condition(board.rule(), board.to_move()).has_fouls) moves &= legal_moves(board);
  return moves;
}

void write_question(const Board& board, std::span<std::uint8_t> bytes) {
  const Colour mover = board.to_move();
  const Colour waiter = opposite(mover);
  const PointSet allowed = allowed_moves(board);
  const int situation = (ranking_of(pressure_on_mover(board)) << 1) | (role_of(board) << 4);
  const ShapeTable& table = board.shape_table();
  auto out = bytes.begin();
  for (const Point point : board.size().points()) {
    std::array<int, kPointBytes> fields{};
    fields[5] = situation | static_cast<int>(allowed.contains(point));
    if (const Cell cell = board.at(point); cell != Cell::kEmpty) {
      fields[4] = cell == stone_of(mover) ? 1 : 2;
    } else {
      for (const Direction direction : kDirections) {
        const auto shapes = table.shapes(board.lines().around(point, direction, table.reach()));
        fields[static_cast<int>(direction)] =
            static_cast<int>(shapes[mover]) | (static_cast<int>(shapes[waiter]) << 4);
      }
      fields[4] = (static_cast<int>(board.threat(point, mover)) << 2) |
                  (static_cast<int>(board.threat(point, waiter)) << 5);
      fields[5] |= static_cast<int>(board.is_forbidden(point, Colour::kBlack)) << 3;
    }
    for (const int field : fields) *out++ = static_cast<std::uint8_t>(field);
  }
}

void play_forced_blocks(Board& board) {
  while (pressure_on_mover(board) == Pressure::kFour && !find_static_win(board)) {
    const PointSet blocks = allowed_moves(board);
    if (blocks.size() != 1) return;
    board.play(blocks.first());
  }
}

std::optional<float> proved_value(Board& board) {
  if (board.empty_points().empty()) return 0;
  if (wins_by_fours(board, kNodesForFours)) return sign_of(board.to_move());
  if (allowed_moves(board).empty()) return -sign_of(board.to_move());
  return std::nullopt;
}

}  // namespace dolmen::gomoku::teacher
