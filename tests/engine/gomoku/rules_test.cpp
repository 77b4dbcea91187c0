// Hard cases of the rules, put to both the referee and the board.

#include <vector>

#include "engine/gomoku/board.h"
#include "engine/gomoku/referee.h"
#include "gtest/gtest.h"
#include "tests/support/positions.h"

namespace dolmen::gomoku {
namespace {

void expect_wins(const Position& position, Colour colour, std::string_view expected) {
  std::vector<Point> by_referee = empty_points(position);
  std::erase_if(by_referee, [&](Point point) { return !referee::wins(position, point, colour); });
  EXPECT_EQ(by_referee, points(expected)) << position;
  EXPECT_EQ(to_vector(Board(position).points_with(Threat::kFive, colour)), points(expected))
      << position;
}

void expect_black_wins(Rule rule, std::string_view row, std::string_view expected) {
  expect_wins(diagram(rule, Colour::kBlack, {row}), Colour::kBlack, expected);
}

void expect_forbidden(const Position& position, std::string_view expected) {
  const Board board(position);
  std::vector<Point> by_referee;
  std::vector<Point> by_board;
  for (const Point point : empty_points(position)) {
    if (referee::is_forbidden(position, point)) by_referee.push_back(point);
    if (board.is_forbidden(point, Colour::kBlack)) by_board.push_back(point);
    EXPECT_FALSE(board.is_forbidden(point, Colour::kWhite));
  }
  EXPECT_EQ(by_referee, points(expected)) << position;
  EXPECT_EQ(by_board, points(expected)) << position;
}

void expect_forbidden(std::initializer_list<std::string_view> rows, std::string_view expected) {
  expect_forbidden(diagram(Rule::kRenju, Colour::kBlack, rows), expected);
}

TEST(Rules, AnOverlineWinsOnlyWhereTheRuleSays) {
  expect_black_wins(Rule::kFreestyle, "oxxx.xxo", "4,0");
  expect_black_wins(Rule::kCaroOverline, "oxxx.xxo", "4,0");
  expect_black_wins(Rule::kStandard, "oxxx.xxo", "");
  expect_black_wins(Rule::kRenju, "oxxx.xxo", "");
  expect_black_wins(Rule::kCaro, ".xxx.xx.", "");
  expect_wins(diagram(Rule::kRenju, Colour::kWhite, {"xooo.oox"}), Colour::kWhite, "4,0");
}

TEST(Rules, CaroNeedsAnOpenEnd) {
  expect_black_wins(Rule::kStandard, "oxxxx.o", "5,0");
  for (const Rule rule : {Rule::kCaro, Rule::kCaroOverline}) {
    expect_black_wins(rule, "oxxxx.o", "");
    expect_black_wins(rule, "oxxxx..o", "5,0");
  }
}

TEST(Rules, NeitherTheEdgeNorADeadStoneClosesAFive) {
  expect_black_wins(Rule::kCaro, "xxxx.o", "4,0");
  expect_black_wins(Rule::kCaro, ".#xxxx.o", "6,0");
}

TEST(Rules, ARowDoesNotWrapRoundTheWidestBoard) {
  Position position({26, 26}, Rule::kFreestyle);
  for (const Point point : points("24,3 25,3 0,3 1,3 0,4 1,4")) position.set(point, Cell::kBlack);
  expect_wins(position, Colour::kBlack, "");
}

TEST(Renju, ForbidsAnOverline) { expect_forbidden({"oxxx.xxo"}, "4,0"); }

TEST(Renju, ForbidsTwoFoursInOneLine) {
  expect_forbidden({".x.x.x.x."}, "4,0");
  expect_forbidden({"xx..x.xx"}, "3,0");
  expect_forbidden({"xxx...xxx"}, "4,0");
}

TEST(Renju, ForbidsTwoOpenThrees) {
  expect_forbidden({"......",  //
                    "......",  //
                    "....x.",  //
                    "....x.",  //
                    "..xx.."},
                   "4,4");
}

TEST(Renju, AllowsAFourThreeAndAClosedThree) {
  expect_forbidden({"......",  //
                    "......",  //
                    "....x.",  //
                    "....x.",  //
                    "oxxx.."},
                   "");
  expect_forbidden({"......",  //
                    "......",  //
                    "....x.",  //
                    "....x.",  //
                    ".oxx.."},
                   "");
}

TEST(Renju, AFiveOverridesAnOverline) {
  const Position position = position_with(Rule::kRenju, "3,7 4,7 5,7 6,7 7,4 7,5 7,6 7,8 7,9",
                                          "2,7 0,0 2,0 4,0 10,0 12,0 14,0 0,14 14,14");
  EXPECT_EQ(referee::judge(position, {7, 7}), referee::Verdict::kWin);
  expect_wins(position, Colour::kBlack, "7,7");
}

TEST(Renju, AThreeThatNeedsAForbiddenPointIsNoThree) {
  expect_forbidden(position_with(Rule::kRenju, "5,7 8,7 7,8 7,9 6,4 6,5 6,6 6,8 6,9",
                                 "0,0 2,0 4,0 10,0 12,0 14,0 0,14 2,14 14,14"),
                   "4,8 6,7 7,6 9,8");
}

TEST(Renju, AThreeWhoseFourAlsoMakesFiveIsNoThree) {
  expect_forbidden(position_with(Rule::kRenju, "5,7 8,7 7,8 7,9 6,3 6,4 6,5 6,6",
                                 "6,2 0,0 2,0 4,0 14,0 12,0 0,14 14,14"),
                   "7,6");
}

TEST(Referee, JudgesEachKindOfMove) {
  using referee::Verdict;
  const Position position = diagram(Rule::kRenju, Colour::kBlack, {"xxx.xx", "", "xxxx."});
  EXPECT_EQ(referee::judge(position, {0, 0}), Verdict::kOccupied);
  EXPECT_EQ(referee::judge(position, {15, 0}), Verdict::kOccupied);
  EXPECT_EQ(referee::judge(position, {3, 0}), Verdict::kForbidden);
  EXPECT_EQ(referee::judge(position, {4, 2}), Verdict::kWin);
  EXPECT_EQ(referee::judge(position, {9, 9}), Verdict::kGameGoesOn);

  Position nearly_full({5, 5}, Rule::kFreestyle);
  for (const Point point : nearly_full.size().points()) nearly_full.set(point, Cell::kWall);
  nearly_full.set({2, 2}, Cell::kEmpty);
  EXPECT_EQ(referee::judge(nearly_full, {2, 2}), Verdict::kDraw);
}

}  // namespace
}  // namespace dolmen::gomoku
