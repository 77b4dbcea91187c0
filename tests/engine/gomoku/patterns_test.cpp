#include "engine/gomoku/patterns.h"

#include <string>

#include "engine/gomoku/board.h"
#include "gtest/gtest.h"
#include "tests/support/positions.h"

namespace dolmen::gomoku {
namespace {

// What Black makes by playing the `*` of a row that starts at the edge of the board.
Shape shape_of(std::string_view row, Rule rule = Rule::kFreestyle) {
  const Point point(static_cast<int>(row.find('*')), 0);
  return Board(diagram(rule, Colour::kBlack, {row})).shape(point, Colour::kBlack, Direction::kRow);
}

TEST(Shapes, BrokenRowsCountLikeWholeOnes) {
  EXPECT_EQ(shape_of("..xx*xx"), Shape::kFive);
  EXPECT_EQ(shape_of("..xx.x*"), Shape::kFour);
  EXPECT_EQ(shape_of("..*.xxx"), Shape::kFour);
  EXPECT_EQ(shape_of("..x*xx"), Shape::kOpenFour);
  EXPECT_EQ(shape_of("x.x*x.x"), Shape::kOpenFour);
  EXPECT_EQ(shape_of("..x.x*"), Shape::kOpenThree);
  EXPECT_EQ(shape_of("..xx*"), Shape::kWideThree);
  EXPECT_EQ(shape_of("..x.*.x"), Shape::kThree);
  EXPECT_EQ(shape_of("....x*"), Shape::kFreeTwo);
  EXPECT_EQ(shape_of("....x.*"), Shape::kWideTwo);
  EXPECT_EQ(shape_of("....x..*"), Shape::kOpenTwo);
  EXPECT_EQ(shape_of("....x...*"), Shape::kTwo);
  EXPECT_EQ(shape_of("......*"), Shape::kOpenOne);
}

TEST(Shapes, ARowWithoutRoomIsDead) {
  EXPECT_EQ(shape_of("ox*xxo"), Shape::kDead);
  EXPECT_EQ(shape_of("x*xxo"), Shape::kDead);
  EXPECT_EQ(shape_of("o.xx*.o"), Shape::kThree);
}

TEST(Shapes, TheEdgeClosesARow) {
  EXPECT_EQ(shape_of("xxx*"), Shape::kFour);
  EXPECT_EQ(shape_of("xx*"), Shape::kThree);
  EXPECT_EQ(shape_of("...........xxx*"), Shape::kFour);
  EXPECT_EQ(shape_of("*"), Shape::kOne);
}

TEST(Shapes, UnderExactFiveAnExtraStoneDoesHarm) {
  EXPECT_EQ(shape_of("x.xxx*"), Shape::kOpenFour);
  EXPECT_EQ(shape_of("x.xxx*", Rule::kStandard), Shape::kFour);
  EXPECT_EQ(shape_of("oxxxx.*"), Shape::kFour);
  EXPECT_EQ(shape_of("oxxxx*.x", Rule::kStandard), Shape::kFive);
  EXPECT_EQ(shape_of("oxxx*.xo", Rule::kStandard), Shape::kDead);
}

TEST(Shapes, InCaroOneStoneCanStopTwoCompletions) {
  EXPECT_EQ(shape_of("o.xxx*"), Shape::kOpenFour);
  EXPECT_EQ(shape_of("o.xxx*", Rule::kCaro), Shape::kFour);
  EXPECT_EQ(shape_of("o..xxx*", Rule::kCaro), Shape::kOpenFour);
}

}  // namespace
}  // namespace dolmen::gomoku
