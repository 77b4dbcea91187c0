// Whether renju forbids Black a point, to any depth of recursion.

#include <cstdint>

#include "engine/gomoku/board.h"

namespace dolmen::gomoku {
namespace {

constexpr int kReach = reach_of(Rule::kRenju);

enum class MoveKind : std::uint8_t { kAllowed, kFive, kFoul };

MoveKind kind_of_move(Lines& lines, const ShapeTable& table, Point point);

Shape black_shape(const Lines& lines, const ShapeTable& table, Point point, Direction direction) {
  return table.shape(lines.around(point, direction, kReach), Colour::kBlack);
}

// Whether the three through `stone` can become a straight four by an allowed move that does not
// win. Only a move next to the stone's own row makes a straight four that includes it.
bool is_real_three(Lines& lines, const ShapeTable& table, Point stone, Direction direction) {
  const LineBits window = lines.around(stone, direction, kReach);
  for (const int step : {-1, 1}) {
    int offset = step;
    while (cell_in(window, kReach + offset) == Cell::kBlack) offset += step;
    if (cell_in(window, kReach + offset) != Cell::kEmpty) continue;

    const Point move = stone.along(direction, offset);
    if (black_shape(lines, table, move, direction) == Shape::kOpenFour &&
        kind_of_move(lines, table, move) == MoveKind::kAllowed) {
      return true;
    }
  }
  return false;
}

MoveKind kind_of_move(Lines& lines, const ShapeTable& table, Point point) {
  PerDirection<Shape> shapes{};
  bool has_forbidden_line = false;
  int fours = 0;
  int threes = 0;
  for (const Direction direction : kDirections) {
    const Shape shape = black_shape(lines, table, point, direction);
    if (shape == Shape::kFive) return MoveKind::kFive;
    if (shape == Shape::kForbiddenLine) has_forbidden_line = true;
    if (is_four(shape)) ++fours;
    if (is_open_three(shape)) ++threes;
    shapes[direction] = shape;
  }
  if (has_forbidden_line || fours >= 2) return MoveKind::kFoul;
  if (threes < 2) return MoveKind::kAllowed;

  int real_threes = 0;
  lines.toggle(point, Cell::kBlack);
  for (const Direction direction : kDirections) {
    if (is_open_three(shapes[direction]) && is_real_three(lines, table, point, direction)) {
      ++real_threes;
    }
  }
  lines.toggle(point, Cell::kBlack);
  return real_threes >= 2 ? MoveKind::kFoul : MoveKind::kAllowed;
}

}  // namespace

// Trial stones go on the lines, and are gone on return.
bool Board::confirm_foul(Point point) const {
  return kind_of_move(lines_, shape_table(), point) == MoveKind::kFoul;
}

}  // namespace dolmen::gomoku
