#include "search/gomoku/core/searcher.h"

#include <algorithm>
#include <chrono>

#include "engine/gomoku/referee.h"
#include "gmock/gmock.h"
#include "rapidcheck.h"
#include "tests/support/clocks.h"
#include "tests/support/oracle.h"
#include "tests/support/positions.h"

namespace dolmen::gomoku {
namespace {

using namespace std::chrono_literals;
using testing::AllOf;
using testing::AnyOf;
using testing::Ge;
using testing::Le;

constexpr Resources kSmall = {.table_bytes = 1 << 20};

SearchResult search(const Position& position, const Limits& limits = {.nodes = 20'000}) {
  const test::FakeClock clock(1ms);
  return Searcher(clock, kSmall).search(position, limits);
}

Position quiet_opening(Rule rule = Rule::kFreestyle) {
  return position_with(rule, "7,7 9,6", "8,8 6,7");
}

TEST(Searcher, WhiteWinsThroughAForbiddenBlock) {
  const SearchResult result =
      search(position_with(Rule::kRenju, "5,7 6,7 7,5 7,6 12,12", "8,8 9,9 11,11 0,14"));
  EXPECT_EQ(result.move(), Point(10, 10));
  EXPECT_EQ(result.score, Score::win_in(3));
}

// From here, other orders of the same fours reach the win's positions first, as dead ends.
TEST(Searcher, FindsTheRestOfAWinByFoursBeforeItSearches) {
  const Position position = position_with(
      Rule::kCaro,
      "12,3 7,8 7,9 7,7 8,6 10,4 8,9 12,4 6,6 8,5 10,5 11,7 8,11 9,3 10,2 10,6 8,4 12,0",
      "13,5 9,7 10,8 7,6 6,8 11,3 6,9 6,7 9,4 8,8 12,6 7,10 9,5 4,8 10,1 10,7 7,5 11,1");
  EXPECT_EQ(search(position, {.depth = 1}).score, Score::win_in(11));
}

// In each, the most pressing move lets the opponent start a winning attack with a four.
TEST(Searcher, DoesNotWalkIntoACounterAttackFromFarAhead) {
  for (Position position : {
           position_with(Rule::kRenju,
                         "3,3 2,2 0,4 5,4 4,6 3,7 4,8 5,9 2,3 3,6 4,5 4,9 4,3 5,3 2,8",
                         "1,0 3,2 4,4 5,6 5,7 5,5 5,8 6,10 2,5 3,5 2,7 4,7 1,3 6,3"),
           position_with(Rule::kRenju,
                         "4,0 1,3 5,4 3,5 4,3 4,6 1,4 5,5 1,5 4,7 6,7 3,2 2,1 5,7 7,6 6,8 4,10",
                         "5,2 0,4 4,4 4,5 6,5 2,4 3,3 3,7 1,6 5,8 7,9 1,1 1,0 7,8 8,6 8,7"),
       }) {
    position.play(search(position, {.nodes = 100'000}).move());
    EXPECT_FALSE(search(position).score.is_win());
  }
}

TEST(Searcher, PlaysElsewhereWhenTheOnlyBlockIsForbidden) {
  const Position position =
      position_with(Rule::kRenju, "5,7 6,7 7,5 7,6 12,12", "8,8 9,9 10,10 11,11 0,14");
  const SearchResult result = search(position);
  EXPECT_TRUE(oracle::is_legal(position, result.move()));
  EXPECT_EQ(result.score, Score::loss_in(2));
}

TEST(Searcher, OneSearcherServesEveryRule) {
  const test::FakeClock clock;
  Searcher searcher(clock, kSmall);
  const auto move_under = [&](Rule rule) {
    return searcher
        .search(position_with(rule, "3,7 4,7 5,7 7,7 8,7 2,10", "2,7 9,7 3,10 4,10 5,10 6,10"),
                {.depth = 4})
        .move();
  };
  EXPECT_EQ(move_under(Rule::kFreestyle), Point(6, 7));
  EXPECT_EQ(move_under(Rule::kStandard), Point(7, 10));
  EXPECT_EQ(move_under(Rule::kCaroOverline), Point(6, 7));
  EXPECT_EQ(move_under(Rule::kRenju), Point(7, 10));
  EXPECT_THAT(move_under(Rule::kCaro), AnyOf(Point(7, 10), Point(8, 10)));
}

TEST(Searcher, KnowsWhichFivesCountInCaro) {
  constexpr std::string_view kBlack = "4,7 5,7 6,7 7,7 2,10 14,0";
  constexpr std::string_view kWhite = "3,7 9,7 3,10 4,10 5,10 6,10";
  EXPECT_THAT(search(position_with(Rule::kCaro, kBlack, kWhite)).move(),
              AnyOf(Point(7, 10), Point(8, 10)));
  EXPECT_EQ(search(position_with(Rule::kStandard, kBlack, kWhite)).move(), Point(8, 7));
  EXPECT_EQ(search(position_with(Rule::kCaro, "0,7 1,7 2,7 3,7", "5,7 9,0 11,2 13,0")).move(),
            Point(4, 7));
}

TEST(Searcher, AThreeThatGrowsOnlyIntoSixWinsNothingInRenju) {
  constexpr std::string_view kBlack = "2,7 5,7 6,7 7,4 7,5 7,6";
  constexpr std::string_view kWhite = "9,7 7,3 0,0 14,0 0,14 14,14";
  EXPECT_EQ(search(position_with(Rule::kFreestyle, kBlack, kWhite)).score, Score::win_in(5));
  EXPECT_LT(search(position_with(Rule::kRenju, kBlack, kWhite)).score, Score::win_in(5));
}

TEST(Searcher, AFourThreeFailsIfTheBlockMakesAFour) {
  constexpr std::string_view kBlack = "7,4 7,5 7,6 5,7 6,7 11,8";
  EXPECT_LT(search(position_with(Rule::kFreestyle, kBlack, "7,3 8,8 9,8 10,8 0,0 14,0")).score,
            Score::win_in(5));
  EXPECT_EQ(search(position_with(Rule::kFreestyle, kBlack, "7,3 8,8 9,8 0,14 0,0 14,0")).score,
            Score::win_in(5));
}

TEST(Searcher, SeesAWinByFoursBeyondItsDepth) {
  const Position position = diagram(Rule::kFreestyle, Colour::kBlack,
                                    {"oxxx.......",  //
                                     "....x......",  //
                                     "....x......",  //
                                     ".....xxo...",  //
                                     "..x........",  //
                                     ".x.........",  //
                                     "o.........."});
  EXPECT_TRUE(search(position, {.depth = 1}).score.is_win());
}

TEST(Searcher, AnswersAForcedMoveAtOnce) {
  const SearchResult result =
      search(position_with(Rule::kFreestyle, "3,7 4,7 5,7 6,7", "2,7 9,9 0,0"), {});
  EXPECT_EQ(result.move(), Point(7, 7));
  EXPECT_EQ(result.depth, 1);
}

TEST(Searcher, StopsAtEachKindOfLimit) {
  EXPECT_EQ(search(quiet_opening(), {.depth = 5}).depth, 5);
  EXPECT_THAT(search(quiet_opening(), {.nodes = 5000}).nodes, AllOf(Ge(5000), Le(5040)));
  EXPECT_LE(search(quiet_opening(), {.time = TimeBudget{1h, 50ms}}).elapsed, 55ms);
  EXPECT_LT(search(quiet_opening(), {.is_interrupted = [] { return true; }}).nodes, 1000);
}

TEST(Searcher, CutsEvenItsFirstGlanceShortOnAMachineThatStalls) {
  const test::FakeClock clock(10ms);
  const Limits limits = {.time = TimeBudget{20ms, 20ms}};
  EXPECT_LT(Searcher(clock, kSmall).search(quiet_opening(), limits).nodes, 10);
}

TEST(Searcher, RepeatsExactlyAfterForgetting) {
  const test::FakeClock clock;
  Searcher searcher(clock, kSmall);
  const SearchResult first = searcher.search(quiet_opening(), {.depth = 7});
  EXPECT_LT(searcher.search(quiet_opening(), {.depth = 7}).nodes, first.nodes);
  searcher.forget();
  const SearchResult again = searcher.search(quiet_opening(), {.depth = 7});
  EXPECT_EQ(again.nodes, first.nodes);
  EXPECT_EQ(again.line, first.line);
  EXPECT_EQ(again.score, first.score);
}

// One parameter for each part that reads them: the guesses, the evaluation, the windows, the order
// of moves and the search by fours.
TEST(Searcher, EachHasItsOwnParameters) {
  const test::FakeClock clock;
  const auto nodes_of = [](Searcher& searcher) {
    searcher.forget();
    return searcher
        .search(position_with(Rule::kFreestyle, "7,7 9,6 8,6 6,8", "8,8 6,7 9,5 7,6"),
                {.depth = 10})
        .nodes;
  };
  Searcher usual(clock, kSmall);
  const std::uint64_t usual_nodes = nodes_of(usual);
  for (const Parameters& parameters :
       {Parameters{.quiet_move_cost = 1.5_plies}, Parameters{.damping_knee = Score(50)},
        Parameters{.aspiration_margin = Score(2)}, Parameters{.max_shortfall = Score(200)},
        Parameters{.history_limit = 100}, Parameters{.max_fours = 0}}) {
    Searcher other(clock, kSmall, {}, parameters);
    EXPECT_NE(nodes_of(other), usual_nodes);
    EXPECT_EQ(nodes_of(usual), usual_nodes);
  }
}

TEST(Searcher, ItsParametersPaceIt) {
  const test::FakeClock clock;
  const Position won = position_with(Rule::kFreestyle, "7,7 8,7 9,8 9,9", "0,0 0,14 14,0 14,14");
  const auto depth_with = [&](int iterations) {
    Searcher searcher(clock, kSmall, {}, {.iterations_after_decision = iterations});
    return searcher.search(won, {}).depth;
  };
  EXPECT_EQ(depth_with(4), depth_with(1) + 3);
}

TEST(Searcher, ReportsEachIteration) {
  const test::FakeClock clock;
  std::vector<int> depths;
  Searcher(clock, kSmall).search(quiet_opening(), {.depth = 3}, [&](const SearchResult& result) {
    depths.push_back(result.depth);
  });
  EXPECT_THAT(depths, testing::ElementsAre(1, 2, 3));
}

DOLMEN_FOR_EVERY_GAME(SearcherProperty);

TEST_P(SearcherProperty, AnswersAStoneInEachCornerOfEverySize) {
  const test::FakeClock clock;
  Searcher searcher(clock, kSmall);
  for (int side = row_length_of(rule()); side <= kMaxSide; ++side) {
    for (const Point corner : {Point(0, 0), {side - 1, 0}, {0, side - 1}, {side - 1, side - 1}}) {
      const Position position = Position({side, side}, rule()).after(corner);
      EXPECT_TRUE(oracle::is_legal(position, searcher.search(position, {.depth = 3}).move()));
    }
  }
}

TEST_P(SearcherProperty, ItsLineIsLegalHoweverSoonItStops) {
  const test::FakeClock clock;
  Searcher searcher(clock, kSmall);
  EXPECT_TRUE(rc::check([&] {
    Position position = random_position(rule(), *rc::gen::element(Upto::kThrees, Upto::kFours));
    const auto nodes = *rc::gen::inRange<std::uint64_t>(1, 3000);
    for (const Point move : searcher.search(position, {.nodes = nodes}).line) {
      RC_ASSERT(oracle::is_legal(position, move));
      position.play(move);
    }
  }));
}

TEST_P(SearcherProperty, MateScoresAreExactInEndgames) {
  const test::FakeClock clock;
  Searcher searcher(clock, kSmall);
  EXPECT_TRUE(rc::check([&] {
    const Position position = random_endgame(rule(), 9);
    const SearchResult result = searcher.search(position, {.depth = 30});
    RC_PRE(result.score.is_decided());
    const int plies = result.score.plies_to_end();
    if (result.score.is_win()) {
      RC_ASSERT(oracle::move_wins_within(position, result.move(), plies));
      RC_ASSERT(!oracle::wins_within(position, plies - 2));
    } else {
      RC_ASSERT(oracle::loses_within(position, plies));
      RC_ASSERT(plies == 2 || !oracle::wins_within(position.after(result.move()), plies - 3));
    }
  }));
}

// The defender is a second searcher, or plays at random to reach what a searcher would not try.
TEST_P(SearcherProperty, AnAnnouncedWinIsKeptAndComes) {
  const test::FakeClock clock;
  Searcher attacker(clock, kSmall);
  Searcher defender(clock, kSmall);
  EXPECT_TRUE(rc::check([&] {
    Position position = random_position(rule(), Upto::kThrees, 15);
    RC_PRE(!find_static_win(Board(position)));
    SearchResult attack = attacker.search(position, {.nodes = 1500});
    RC_PRE(attack.score.is_win());
    while (referee::judge(position, attack.move()) != referee::Verdict::kWin) {
      RC_ASSERT(oracle::is_legal(position, attack.move()));
      position.play(attack.move());
      const Point defence = *rc::gen::inRange(0, 5) == 4
                                ? random_empty_point(position)
                                : defender.search(position, {.nodes = 1500}).move();
      if (!oracle::is_legal(position, defence)) return;
      RC_ASSERT(referee::judge(position, defence) == referee::Verdict::kGameGoesOn);
      position.play(defence);

      attack = attacker.search(position, {.nodes = 1500});
      RC_ASSERT(attack.score.is_win());
    }
  }));
}

}  // namespace
}  // namespace dolmen::gomoku
