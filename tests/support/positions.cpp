#include "tests/support/positions.h"

#include <algorithm>
#include <array>
#include <sstream>

#include "engine/gomoku/referee.h"
#include "rapidcheck.h"
#include "tests/support/random.h"

namespace dolmen::gomoku {
namespace {

bool has_four_near(const Position& position, Point stone, Colour colour) {
  return std::ranges::any_of(position.size().points(), [&](Point point) {
    return share_a_line(point, stone) && distance(point, stone) < row_length_of(position.rule()) &&
           position.at(point) == Cell::kEmpty && referee::wins(position, point, colour);
  });
}

void place_if_allowed(Position& position, Point point, Colour colour, Upto strongest) {
  if (position.at(point) != Cell::kEmpty || referee::wins(position, point, colour)) return;
  position.set(point, stone_of(colour));
  if (strongest == Upto::kThrees && has_four_near(position, point, colour)) {
    position.set(point, Cell::kEmpty);
  }
}

Colour random_colour(int percent_black) {
  return random_between(1, 100) <= percent_black ? Colour::kBlack : Colour::kWhite;
}

}  // namespace

std::ostream& operator<<(std::ostream& out, Point point) {
  return out << point.x() << ',' << point.y();
}

std::ostream& operator<<(std::ostream& out, Score score) { return out << score.units(); }

std::ostream& operator<<(std::ostream& out, const Position& position) {
  for (const Point point : position.size().points()) {
    out << (point.x() == 0 ? "\n" : "")
        << std::string_view(".xo#")[static_cast<int>(position.at(point))];
  }
  return out << (position.to_move() == Colour::kBlack ? "\nx" : "\no") << " to move\n";
}

std::vector<Point> points(std::string_view list) {
  std::vector<Point> result;
  std::istringstream text{std::string(list)};
  int x = 0;
  int y = 0;
  for (char comma = 0; text >> x >> comma >> y;) result.emplace_back(x, y);
  std::ranges::sort(result);
  return result;
}

std::vector<Point> to_vector(const PointSet& set) { return {set.begin(), PointSet::end()}; }

std::vector<Point> empty_points(const Position& position) {
  std::vector<Point> result = position.size().points();
  std::erase_if(result, [&](Point point) { return position.at(point) != Cell::kEmpty; });
  return result;
}

Position position_with(Rule rule, std::string_view black, std::string_view white) {
  Position position({15, 15}, rule);
  for (const Point point : points(black)) position.set(point, Cell::kBlack);
  for (const Point point : points(white)) position.set(point, Cell::kWhite);
  if (points(black).size() != points(white).size()) position.set_to_move(Colour::kWhite);
  return position;
}

Position diagram(Rule rule, Colour to_move, std::initializer_list<std::string_view> rows) {
  Position position({15, 15}, rule);
  int y = 0;
  for (const std::string_view row : rows) {
    for (int x = 0; x < std::ssize(row); ++x) {
      const std::size_t cell = std::string_view(".xo#").find(row[x]);
      if (cell != std::string_view::npos) position.set({x, y}, static_cast<Cell>(cell));
    }
    ++y;
  }
  position.set_to_move(to_move);
  return position;
}

Position with_colours_swapped(const Position& position) {
  Position twin = position;
  for (const Point point : position.size().points()) {
    for (const Colour colour : kColours) {
      if (position.at(point) == stone_of(colour)) twin.set(point, stone_of(opposite(colour)));
    }
  }
  twin.set_to_move(opposite(position.to_move()));
  return twin;
}

Position random_position(Rule rule, Upto strongest, int longest_side) {
  const int length = row_length_of(rule);
  const BoardSize size = {random_between(length, longest_side),
                          random_between(length, longest_side)};
  const int patch = random_between(5, 11);
  const int left =
      std::clamp(random_between(-patch, size.width), 0, std::max(size.width - patch, 0));
  const int top =
      std::clamp(random_between(-patch, size.height), 0, std::max(size.height - patch, 0));
  const auto random_point = [&] {
    const int x = random_between(left, std::min(left + patch, size.width) - 1);
    return Point(x, random_between(top, std::min(top + patch, size.height) - 1));
  };

  Position position(size, rule);
  if (random_between(0, 4) == 0) position.set(random_point(), Cell::kWall);
  // Lopsided positions hold the long rows that the rules disagree about.
  const int percent_black = random_between(15, 90);
  const int area = std::min(patch, size.width) * std::min(patch, size.height);
  for (int stones = random_between(area / 8, area * 2 / 3); stones > 0; --stones) {
    const Point point = random_point();
    place_if_allowed(position, point, random_colour(percent_black), strongest);
  }
  position.set_to_move(random_colour(50));
  RC_LOG() << position;
  return position;
}

Position random_endgame(Rule rule, int empty_count) {
  const int length = row_length_of(rule);
  const BoardSize size = {random_between(length, length + 2), random_between(length, length + 2)};
  Position position(size, rule);
  const int percent_black = random_between(10, 90);
  for (int tries = 3 * size.area(); tries > 0 && position.empty_count() > empty_count; --tries) {
    const Point point = random_empty_point(position);
    place_if_allowed(position, point, random_colour(percent_black), Upto::kThrees);
  }
  RC_PRE(position.empty_count() == empty_count);
  position.set_to_move(random_colour(50));
  RC_LOG() << position;
  return position;
}

Point random_empty_point(const Position& position) {
  return empty_points(position)[random_between(0, position.empty_count() - 1)];
}

std::string rule_test_name(const testing::TestParamInfo<Rule>& info) {
  constexpr std::array kNames = {"Freestyle", "Standard", "Renju", "CaroOverline",
                                 "Caro",      "Three",    "Four",  "Six"};
  return kNames[static_cast<int>(info.param)];
}

}  // namespace dolmen::gomoku
