#include <algorithm>
#include <array>
#include <chrono>
#include <set>

#include "gtest/gtest.h"
#include "search/gomoku/opening/chooser.h"
#include "tests/support/clocks.h"
#include "tests/support/oracle.h"
#include "tests/support/positions.h"

namespace dolmen::gomoku {
namespace {

using namespace std::chrono_literals;

OpeningChoice decide(const Position& position, const Limits& limits = {.nodes = 30'000},
                     std::uint64_t seed = 0, const WeightSet& weights = {}) {
  const test::FakeClock clock(100us);
  Searcher searcher(clock, {}, weights);
  const int stones = position.size().area() - position.empty_count();
  const OpeningRule opening = OpeningRule::with_stones(OpeningRule::Kind::kSwap2, stones).value();
  return choose_opening(searcher, position, opening, limits, seed);
}

Position after(Position position, const OpeningChoice& decision) {
  for (const Point stone : decision.act.points) {
    EXPECT_TRUE(oracle::is_legal(position, stone));
    position.play(stone);
  }
  return position;
}

WeightSet only_tables() {
  WeightSet weights;
  weights.drop_nets();
  return weights;
}

// The judge's own scores scatter, so `tolerance` is for their mean.
void expect_even_and_varied_offers(const WeightSet& weights) {
  const test::FakeClock clock;
  const Position empty({15, 15}, Rule::kStandard);
  std::set<std::vector<Point>> offers;
  std::array<Score, 5> misses;
  for (std::uint64_t seed = 0; seed < misses.size(); ++seed) {
    const OpeningChoice decision = decide(empty, {.nodes = 300'000}, seed, weights);
    ASSERT_EQ(decision.act.points.size(), 3);
    Searcher judge(clock, {}, weights);
    misses[seed] = judge.search(after(empty, decision), {.nodes = 30'000}).score.magnitude();
    offers.insert(decision.act.points);
  }
  // About half of all offers miss by 50 or less, and one in ten by 150 or more.
  std::ranges::sort(misses);
  EXPECT_LT(misses[misses.size() / 2], Score(100));
  EXPECT_EQ(offers.size(), misses.size());
}

TEST(Swap2, OffersThreeStonesThatAreEvenAndVaryWithTheSeed) {
  expect_even_and_varied_offers(only_tables());
  expect_even_and_varied_offers({});
}

TEST(Swap2, TakesTheBetterColour) {
  const auto taken = [](const char* black, const char* white) {
    return decide(position_with(Rule::kStandard, black, white)).act.takes;
  };
  EXPECT_EQ(taken("7,7 8,7", "0,0"), Colour::kBlack);
  EXPECT_EQ(taken("0,0 14,14", "7,7"), Colour::kWhite);
  EXPECT_EQ(taken("7,7 8,7 7,8", "0,0 14,0"), Colour::kBlack);
  EXPECT_EQ(taken("0,0 14,0 0,14", "7,7 8,7"), Colour::kWhite);
}

TEST(Swap2, AnswersAnEvenOfferWithTwoStones) {
  // Even, since nobody can force a five on a board this small.
  Position position({5, 5}, Rule::kStandard);
  for (const Point point : points("0,0 2,2 4,1")) position.play(point);
  const OpeningChoice decision = decide(position, {.nodes = 30'000}, 0, only_tables());
  EXPECT_EQ(decision.act.points.size(), 2);
  EXPECT_EQ(after(position, decision).empty_count(), 20);
}

TEST(Swap2, StaysWithinTheLimitsOfOneMove) {
  const Position empty({26, 26}, Rule::kRenju);
  EXPECT_LE(decide(empty, {.time = TimeBudget{40ms, 50ms}}).search.elapsed, 50ms);
  EXPECT_EQ(decide(empty, {.time = TimeBudget{}}).act.points.size(), 3);
  EXPECT_LE(decide(empty, {.nodes = 10'000}).search.nodes, 10'100);
}

}  // namespace
}  // namespace dolmen::gomoku
