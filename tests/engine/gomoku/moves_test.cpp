#include "engine/gomoku/moves.h"

#include <algorithm>

#include "engine/gomoku/referee.h"
#include "gtest/gtest.h"
#include "rapidcheck.h"
#include "tests/support/oracle.h"
#include "tests/support/positions.h"

namespace dolmen::gomoku {
namespace {

bool can_make_five(const Position& position, Colour colour) {
  return std::ranges::any_of(empty_points(position),
                             [&](Point point) { return referee::wins(position, point, colour); });
}

std::vector<Point> white_replies(Rule rule, std::string_view row) {
  const Board board(diagram(rule, Colour::kWhite, {row}));
  return to_vector(pressure_on_mover(board) == Pressure::kFour ? replies_to_four(board)
                                                               : replies_to_open_three(board));
}

TEST(Replies, ToAnOpenThreeDependOnItsRoom) {
  EXPECT_EQ(white_replies(Rule::kFreestyle, "..xxx.."), points("1,0 5,0"));
  EXPECT_EQ(white_replies(Rule::kFreestyle, "o.xxx.."), points("1,0 5,0 6,0"));
  EXPECT_EQ(white_replies(Rule::kFreestyle, ".xx.x."), points("0,0 3,0 5,0"));
}

TEST(Replies, ToAFourInCaroIncludeThePointBehindTheGap) {
  EXPECT_EQ(white_replies(Rule::kStandard, "oxxxx.."), points("5,0"));
  EXPECT_EQ(white_replies(Rule::kCaro, "oxxxx.."), points("5,0 6,0"));
  EXPECT_EQ(white_replies(Rule::kStandard, "o.xxxx.."), points(""));
  EXPECT_EQ(white_replies(Rule::kCaro, "o.xxxx.."), points("6,0"));
}

DOLMEN_FOR_EVERY_RULE(MovesProperty);

TEST_P(MovesProperty, RepliesToAFourAreExactlyTheMovesThatStopFive) {
  EXPECT_TRUE(rc::check([] {
    const Position position = random_position(rule(), Upto::kFours, 12);
    const Colour attacker = opposite(position.to_move());
    const Board board(position);
    RC_ASSERT((pressure_on_mover(board) == Pressure::kFour) == can_make_five(position, attacker));
    RC_PRE(pressure_on_mover(board) == Pressure::kFour);

    std::vector<Point> expected = empty_points(position);
    std::erase_if(expected, [&](Point m) { return can_make_five(position.after(m), attacker); });
    RC_ASSERT(to_vector(replies_to_four(board)) == expected);
  }));
}

// In renju the set may hold more than it needs, and forbidden points. It never holds less.
TEST_P(MovesProperty, RepliesToAThreeAreExactlyTheMovesThatPutOffTheLoss) {
  EXPECT_TRUE(rc::check([] {
    const Position position = random_position(rule(), Upto::kThrees, 9);
    const Board board(position);
    RC_PRE(pressure_on_mover(board) == Pressure::kOpenThree);

    const PointSet replies = replies_to_open_three(board);
    for (const Point move : empty_points(position)) {
      if (!oracle::is_legal(position, move)) continue;
      const Position next = position.after(move);
      const bool is_four = can_make_five(next, position.to_move());
      const bool holds = is_four || !oracle::wins_within(next, 3);
      RC_LOG() << move << ' ';
      if (holds || rule() != Rule::kRenju) RC_ASSERT(replies.contains(move) == holds);
    }
  }));
}

TEST_P(MovesProperty, EveryOtherReplyToAFourThreeLoses) {
  int four_threes = 0;
  EXPECT_TRUE(rc::check([&] {
    Position position = random_position(rule(), Upto::kThrees, 10);
    // Blocks are played until only a four-three is left, since chance seldom makes one alone.
    while (pressure_on_mover(Board(position)) == Pressure::kOpenThree) {
      const Board board(position);
      position.set(board.points_with(Threat::kOpenFour, opposite(board.to_move())).first(),
                   Cell::kWall);
    }
    Board board(position);
    RC_SUCCEED_IF(find_static_win(board) || pressure_on_mover(board) != Pressure::kFourThree);
    ++four_threes;

    const PointSet replies = replies_to_four_three(board);
    for (const Point move : empty_points(position)) {
      if (replies.contains(move) || !board.is_legal(move)) continue;
      const ScopedMove played(board, move);
      RC_LOG() << move << ' ';
      RC_ASSERT(find_static_win(board).has_value());
    }
  }));
  EXPECT_GT(four_threes, 0);
}

TEST(Replies, ToAFourThreeSpoilALineOrArmTheBlock) {
  const auto replies = [](std::string_view row_3, std::string_view row_4) {
    const Board board(diagram(Rule::kFreestyle, Colour::kWhite,
                              {"", "", "....x", row_3, row_4, "oxxx", "", "", "", "#....#"}));
    EXPECT_EQ(pressure_on_mover(board), Pressure::kFourThree);
    return to_vector(replies_to_four_three(board));
  };
  // The key point, the block, and the ends and the gap of the three.
  EXPECT_EQ(replies("....x", ""), points("4,1 4,4 4,5 5,5 4,6"));
  // With two stones above the block, a third there makes the block a four.
  EXPECT_EQ(replies("....xo", ".....o"), points("4,1 5,1 5,2 4,4 4,5 5,5 4,6 5,6 5,7"));
}

TEST_P(MovesProperty, NearbyMovesAreTheStencilRoundEachStone) {
  EXPECT_TRUE(rc::check([] {
    const Position position = random_position(rule(), Upto::kFours);
    const Board board(position);
    std::vector<Point> expected = empty_points(position);
    std::erase_if(expected, [&](Point point) {
      return std::ranges::none_of(board.stones(), [&](Point stone) {
        return distance(point, stone) <= (share_a_line(point, stone) ? 3 : 2);
      });
    });
    RC_ASSERT(to_vector(nearby_moves(board)) == expected);
  }));
}

TEST_P(MovesProperty, NoWinInThreePliesIsMissed) {
  EXPECT_TRUE(rc::check([] {
    const Position position = random_position(rule(), Upto::kThrees, 10);
    // White's other way to win in three, a four that Black may not block, is left to the search.
    RC_PRE(rule() != Rule::kRenju || position.to_move() == Colour::kBlack);
    const auto win = find_static_win(Board(position));
    RC_ASSERT((win && win->plies <= 3) == oracle::wins_within(position, 3));
  }));
}

TEST_P(MovesProperty, StaticWinsInFivePliesAreReal) {
  EXPECT_TRUE(rc::check([] {
    const Position position = random_position(rule(), Upto::kThrees, 9);
    const ForcedWin win = find_static_win(Board(position)).value_or(ForcedWin{});
    RC_PRE(win.plies == 5);
    RC_ASSERT(oracle::move_wins_within(position, win.move, 5));
  }));
}

}  // namespace
}  // namespace dolmen::gomoku
