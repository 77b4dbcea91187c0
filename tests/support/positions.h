#pragma once

#include <cstdint>
#include <initializer_list>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "engine/gomoku/point_set.h"
#include "engine/gomoku/position.h"
#include "eval/gomoku/score.h"
#include "gtest/gtest.h"

namespace dolmen::gomoku {

std::ostream& operator<<(std::ostream& out, Point point);
std::ostream& operator<<(std::ostream& out, Score score);
std::ostream& operator<<(std::ostream& out, const Position& position);

// A 15x15 position from lists such as "7,7 8,8". Black is to move if the counts are equal.
Position position_with(Rule rule, std::string_view black, std::string_view white);

// A position from rows of `x` (Black), `o` (White), `#` (wall) and anything else (empty), drawn
// in the top left corner of a 15x15 board.
Position diagram(Rule rule, Colour to_move, std::initializer_list<std::string_view> rows);

// The points of a list such as "7,7 8,8", in the order of `PointSet`.
std::vector<Point> points(std::string_view list);
std::vector<Point> to_vector(const PointSet& set);
std::vector<Point> empty_points(const Position& position);

// The side to move is swapped too.
Position with_colours_swapped(const Position& position);

// The strongest thing that a random position may hold.
enum class Upto : std::uint8_t { kThrees, kFours };

// Inside a property: a crowded patch of stones, often at an edge, on a board of any shape whose
// sides are at most `longest_side`. The position is logged if the property fails.
Position random_position(Rule rule, Upto strongest, int longest_side = kMaxSide);

// Inside a property: a small board with no four on it and only `empty_count` empty points.
Position random_endgame(Rule rule, int empty_count);

// Inside a property: one of the empty points.
Point random_empty_point(const Position& position);

// A suite that runs once for each rule.
class EveryRule : public testing::TestWithParam<Rule> {
 protected:
  static Rule rule() { return GetParam(); }
};

std::string rule_test_name(const testing::TestParamInfo<Rule>& info);

// NOLINTBEGIN(bugprone-macro-parentheses): the argument names a type.
#define DOLMEN_FOR_EVERY_RULE(Suite) \
  using Suite = EveryRule;           \
  INSTANTIATE_TEST_SUITE_P(, Suite, testing::ValuesIn(kRules), rule_test_name)

// The other lengths of row too.
#define DOLMEN_FOR_EVERY_GAME(Suite) \
  DOLMEN_FOR_EVERY_RULE(Suite);      \
  INSTANTIATE_TEST_SUITE_P(Connect, Suite, testing::ValuesIn(kOtherLengths), rule_test_name)
// NOLINTEND(bugprone-macro-parentheses)

}  // namespace dolmen::gomoku
