#include "engine/gomoku/opening_rule.h"

#include <gtest/gtest.h>

#include <initializer_list>

namespace dolmen::gomoku {
namespace {

constexpr OpeningRule::Kind kSwap2 = OpeningRule::Kind::kSwap2;

// The opener's colour after the players have placed these numbers of stones, by turns.
Colour openers_colour_after(std::initializer_list<int> placements) {
  OpeningRule opening(kSwap2);
  Seat expected_actor = Seat::kOpener;
  int stones = 0;
  for (const int count : placements) {
    EXPECT_EQ(opening.actor(), expected_actor);
    EXPECT_EQ(opening.stones_on_board(), stones);
    opening.take(opening.option_placing(count).value());
    expected_actor = expected_actor == Seat::kOpener ? Seat::kResponder : Seat::kOpener;
    stones += count;
  }
  EXPECT_TRUE(opening.is_over());
  EXPECT_NE(opening.colour_of(Seat::kOpener), opening.colour_of(Seat::kResponder));
  return opening.colour_of(Seat::kOpener);
}

TEST(OpeningRule, WithoutARuleTheOpenerIsBlackAtOnce) {
  EXPECT_TRUE(OpeningRule().is_over());
  EXPECT_EQ(OpeningRule().colour_of(Seat::kOpener), Colour::kBlack);
}

TEST(OpeningRule, Swap2HasFourEndings) {
  EXPECT_EQ(openers_colour_after({3, 0}), Colour::kWhite);
  EXPECT_EQ(openers_colour_after({3, 1}), Colour::kBlack);
  EXPECT_EQ(openers_colour_after({3, 2, 0}), Colour::kBlack);
  EXPECT_EQ(openers_colour_after({3, 2, 1}), Colour::kWhite);
}

TEST(OpeningRule, Swap2AllowsNothingElse) {
  EXPECT_FALSE(OpeningRule(kSwap2).option_placing(0));
  EXPECT_FALSE(OpeningRule::with_stones(kSwap2, 3)->option_placing(3));
  EXPECT_FALSE(OpeningRule::with_stones(kSwap2, 5)->option_placing(2));
  EXPECT_FALSE(OpeningRule::with_stones(kSwap2, 4));
  EXPECT_FALSE(OpeningRule::at_step(kSwap2, 3));
}

}  // namespace
}  // namespace dolmen::gomoku
