#include <chrono>

#include "gtest/gtest.h"
#include "rapidcheck.h"
#include "search/gomoku/time/time_budget.h"

namespace dolmen::gomoku {
namespace {

using namespace std::chrono_literals;

TimeBudget budget_for(const TimeControl& control, int empty_points = 200) {
  return plan_time(control, empty_points).value_or(TimeBudget{1h, 1h});
}

TEST(TimeBudget, NoLimitMeansNoBudget) { EXPECT_FALSE(plan_time({}, 200).has_value()); }

TEST(TimeBudget, UsesMostOfATurnLimitAndLeavesAMargin) {
  EXPECT_GT(budget_for({.per_move = 5s}).maximum, 4500ms);
  EXPECT_LT(budget_for({.per_move = 5s}).maximum, 4950ms);
  EXPECT_GT(budget_for({.per_move = 50ms}).maximum, 15ms);
  EXPECT_LE(budget_for({.per_move = 50ms}).maximum, 25ms);
}

TEST(TimeBudget, NoTimeLeftMeansNoThinking) {
  EXPECT_EQ(budget_for({.per_move = 0ms}).maximum, 0ms);
  EXPECT_EQ(budget_for({.per_move = 5s, .left_in_match = -5ms}).maximum, 0ms);
}

TEST(TimeBudget, AMatchClockLastsUntilTheBoardIsFull) {
  EXPECT_TRUE(rc::check([] {
    const int side = *rc::gen::inRange(kMinSide, kMaxSide + 1);
    Duration left = 1s + std::chrono::milliseconds(*rc::gen::inRange(0, 1'000'000));
    for (int empty = side * side; empty > 0; empty -= 2) {
      const TimeBudget budget = budget_for({.left_in_match = left}, empty);
      RC_ASSERT(budget.target <= budget.maximum);
      left -= budget.maximum + 2ms;
      RC_ASSERT(left > 0ms);
    }
  }));
}

SearchResult iteration(Point move, Score score, Duration elapsed) {
  return {.line = {move}, .score = score, .elapsed = elapsed};
}

// Whether a third iteration that ends just short of the target is the last.
bool stops_after(Point move, Score score, int rivals_percent = 40) {
  Pacer pacer(TimeBudget{.target = 1000ms, .maximum = 4000ms}, false);
  EXPECT_FALSE(pacer.is_enough(iteration({7, 7}, Score(0), 100ms), 0));
  EXPECT_FALSE(pacer.is_enough(iteration({7, 7}, Score(0), 200ms), 0));
  return pacer.is_enough(iteration(move, score, 900ms), rivals_percent);
}

TEST(Pacer, SpendsMoreWhenTheMoveChangesOrHasRivalsOrTheScoreFallsOrAWinIsInSight) {
  EXPECT_FALSE(stops_after({7, 7}, Score(0), 80));
  EXPECT_TRUE(stops_after({7, 7}, Score(0)));
  EXPECT_FALSE(stops_after({8, 8}, Score(0)));
  EXPECT_FALSE(stops_after({7, 7}, Score(-100)));
  EXPECT_FALSE(stops_after({7, 7}, Score(1000)));
  EXPECT_TRUE(stops_after({7, 7}, Score::win_in(9)));
}

TEST(Pacer, SavesTimeOnlyForAClockThatIsShortOfIt) {
  const auto is_enough = [](const TimeControl& control) {
    return Pacer(budget_for(control), false).is_enough(iteration({7, 7}, Score(0), 350ms), 0);
  };
  EXPECT_FALSE(is_enough({.per_move = 1s}));
  EXPECT_FALSE(is_enough({.per_move = 1s, .left_in_match = 180s}));
  EXPECT_TRUE(is_enough({.per_move = 1s, .left_in_match = 20s}));
  EXPECT_TRUE(is_enough({.left_in_match = 20s}));
}

TEST(Pacer, SpendsOnlyAGlanceOnAForcedMove) {
  const auto is_enough = [](std::optional<TimeBudget> budget, Score score, Duration elapsed) {
    Pacer pacer(budget, true);
    return pacer.is_enough(iteration({7, 7}, score, 30ms), 0) ||
           pacer.is_enough(iteration({7, 7}, score, 30ms + elapsed), 0);
  };
  EXPECT_TRUE(is_enough(std::nullopt, Score(0), 0ms));
  EXPECT_FALSE(is_enough(TimeBudget{1h, 1h}, Score(0), 10ms));
  EXPECT_TRUE(is_enough(TimeBudget{1h, 1h}, Score(0), 25ms));
  EXPECT_TRUE(is_enough(TimeBudget{1h, 1h}, Score::win_in(9), 0ms));
  EXPECT_TRUE(is_enough(TimeBudget{20ms, 25ms}, Score(0), 3ms));
  EXPECT_FALSE(is_enough(TimeBudget{1h, 1h}, Score(1000), 150ms));
  EXPECT_TRUE(is_enough(TimeBudget{1h, 1h}, Score(1000), 200ms));
  EXPECT_TRUE(is_enough(TimeBudget{1h, 1h}, Score(-1000), 25ms));
}

}  // namespace
}  // namespace dolmen::gomoku
