#include "engine/gomoku/referee.h"

#include <algorithm>
#include <array>

namespace dolmen::gomoku::referee {
namespace {

struct Step {
  int x;
  int y;
};

constexpr std::array<Step, 4> kSteps = {{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

// An unbroken row of stones. Its ends are the offsets of the first other cell on each side.
struct Row {
  int back_end;
  int front_end;

  int length() const { return front_end - back_end - 1; }
};

// One line of a position, addressed by offsets from a point on it.
struct Line {
  Point origin;
  Step step;

  Point point(int offset) const {
    return {origin.x() + (offset * step.x), origin.y() + (offset * step.y)};
  }

  Cell cell(const Position& position, int offset) const {
    return position.at(origin.x() + (offset * step.x), origin.y() + (offset * step.y));
  }

  // The row that a stone at `offset` is, or would be, part of.
  Row row(const Position& position, int offset, Colour colour) const {
    Row row = {offset - 1, offset + 1};
    while (cell(position, row.back_end) == stone_of(colour)) --row.back_end;
    while (cell(position, row.front_end) == stone_of(colour)) ++row.front_end;
    return row;
  }
};

bool wins_along(const Position& position, const Line& line, Colour colour) {
  const Row row = line.row(position, 0, colour);
  const Cell enemy = stone_of(opposite(colour));
  const bool closed =
      line.cell(position, row.back_end) == enemy && line.cell(position, row.front_end) == enemy;
  switch (position.rule()) {
    case Rule::kFreestyle:
      return row.length() >= 5;
    case Rule::kStandard:
      return row.length() == 5;
    case Rule::kRenju:
      return colour == Colour::kBlack ? row.length() == 5 : row.length() >= 5;
    case Rule::kCaroOverline:
      return row.length() > 5 || (row.length() == 5 && !closed);
    case Rule::kCaro:
      return row.length() == 5 && !closed;
    case Rule::kThreeInARow:
      return row.length() >= 3;
    case Rule::kFourInARow:
      return row.length() >= 4;
    case Rule::kSixInARow:
      return row.length() >= 6;
  }
  return false;
}

// How many ends of the black row through the line's origin would make it exactly five.
int count_completions(const Position& position, const Line& line) {
  const Row row = line.row(position, 0, Colour::kBlack);
  int completions = 0;
  for (const int end : {row.back_end, row.front_end}) {
    if (line.cell(position, end) == Cell::kEmpty &&
        line.row(position, end, Colour::kBlack).length() == 5) {
      ++completions;
    }
  }
  return completions;
}

bool has_straight_four(const Position& position, const Line& line) {
  return line.row(position, 0, Colour::kBlack).length() == 4 &&
         count_completions(position, line) == 2;
}

int count_fours(const Position& position, const Line& line) {
  return has_straight_four(position, line) ? 1 : count_completions(position, line);
}

// A three is real if an allowed move that does not win makes it a straight four.
bool has_three(const Position& position, const Line& line) {
  const Row row = line.row(position, 0, Colour::kBlack);
  return std::ranges::any_of(std::array{row.back_end, row.front_end}, [&](int end) {
    if (line.cell(position, end) != Cell::kEmpty) return false;
    const Point move = line.point(end);
    Position extended = position;
    extended.set(move, Cell::kBlack);
    return has_straight_four(extended, line) && !wins(position, move, Colour::kBlack) &&
           !is_forbidden(position, move);
  });
}

}  // namespace

bool wins(const Position& position, Point point, Colour colour) {
  return std::ranges::any_of(
      kSteps, [&](Step step) { return wins_along(position, {point, step}, colour); });
}

std::vector<Point> winning_row(const Position& position, Point point, Colour colour) {
  std::vector<Point> stones;
  for (const Step step : kSteps) {
    const Line line = {point, step};
    if (!wins_along(position, line, colour)) continue;
    const Row row = line.row(position, 0, colour);
    for (int i = row.back_end + 1; i < row.front_end; ++i) stones.push_back(line.point(i));
    break;
  }
  return stones;
}

std::optional<Colour> winner(const Position& position) {
  for (const Point point : position.size().points()) {
    for (const Colour colour : kColours) {
      if (position.at(point) == stone_of(colour) && wins(position, point, colour)) return colour;
    }
  }
  return std::nullopt;
}

FewPoints open_ends(const Position& position, Point point, Colour colour) {
  FewPoints ends;
  for (const Step step : kSteps) {
    const Line line = {point, step};
    const Row row = line.row(position, 0, colour);
    for (const int end : {row.back_end, row.front_end}) {
      if (line.cell(position, end) == Cell::kEmpty) ends.push_back(line.point(end));
    }
  }
  return ends;
}

bool is_forbidden(const Position& position, Point point) {
  if (position.rule() != Rule::kRenju || wins(position, point, Colour::kBlack)) return false;

  Position played = position;
  played.set(point, Cell::kBlack);
  int fours = 0;
  int threes = 0;
  for (const Step step : kSteps) {
    const Line line = {point, step};
    if (line.row(played, 0, Colour::kBlack).length() > 5) return true;
    fours += count_fours(played, line);
    if (has_three(played, line)) ++threes;
  }
  return fours >= 2 || threes >= 2;
}

Verdict judge(const Position& position, Point point) {
  if (position.at(point.x(), point.y()) != Cell::kEmpty) return Verdict::kOccupied;
  if (wins(position, point, position.to_move())) return Verdict::kWin;
  if (position.to_move() == Colour::kBlack && is_forbidden(position, point)) {
    return Verdict::kForbidden;
  }
  return position.empty_count() == 1 ? Verdict::kDraw : Verdict::kGameGoesOn;
}

}  // namespace dolmen::gomoku::referee
