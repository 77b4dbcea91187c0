#include <algorithm>
#include <cmath>
#include <random>

#include "gtest/gtest.h"
#include "tools/match/ratings.h"

namespace dolmen::gomoku {
namespace {

// Pairs of games with a known expected score. A share of the openings wins for one colour whoever
// plays it, which makes the two games of a pair depend on each other.
struct World {
  double decided_openings = 0;
  double draw_rate = 0;

  void play_pair(double elo, std::mt19937_64& random, Tally& tally) const {
    const auto chance = [&] { return static_cast<double>(random() >> 11) * 0x1p-53; };
    const double score = 0.5 + ((score_of(elo) - 0.5) / (1 - decided_openings));
    const auto game = [&] {
      const double roll = chance();
      if (roll < draw_rate) return 1;
      return roll < score + (draw_rate / 2) ? 2 : 0;
    };
    const bool is_decided = chance() < decided_openings;
    const int first = is_decided ? 2 : game();
    tally.add(first, std::nullopt);
    tally.add(is_decided ? 0 : game(), first);
  }
};

constexpr std::array<World, 3> kWorlds = {{{0, 0}, {0.3, 0.02}, {0.1, 0.4}}};

TEST(Statistics, IntervalsCoverTheTruthNineteenTimesInTwenty) {
  constexpr int kMatches = 4000;
  std::mt19937_64 random(1);
  for (const World& world : kWorlds) {
    for (const auto& [elo, pairs] : {std::pair(0.0, 200), {60.0, 50}, {-150.0, 100}}) {
      int covered = 0;
      for (int match = 0; match < kMatches; ++match) {
        Tally tally;
        for (int pair = 0; pair < pairs; ++pair) world.play_pair(elo, random, tally);
        const EloInterval interval = estimate_elo(tally);
        if (interval.low <= elo && elo <= interval.high) ++covered;
      }
      const double rate = 1.0 * covered / kMatches;
      RecordProperty(testing::PrintToString(std::tuple(world.draw_rate, elo)),
                     std::to_string(rate));
      EXPECT_NEAR(rate, 0.95, 0.015) << world.draw_rate << ' ' << elo;
    }
  }
}

// A little under its bound, because the last pair overshoots.
TEST(Statistics, SprtErrsAboutOnceInTwenty) {
  constexpr int kTests = 1000;
  const Sprt sprt = {0, 60};
  std::mt19937_64 random(2);
  for (const World& world : kWorlds) {
    int errors = 0;
    for (int test = 0; test < 2 * kTests; ++test) {
      const bool is_stronger = test < kTests;
      Tally tally;
      Sprt::Verdict verdict = Sprt::Verdict::kNone;
      for (; verdict == Sprt::Verdict::kNone; verdict = sprt.verdict(tally)) {
        world.play_pair(is_stronger ? sprt.elo1 : sprt.elo0, random, tally);
      }
      if ((verdict == Sprt::Verdict::kElo1) != is_stronger) ++errors;
    }
    const double rate = errors / (2.0 * kTests);
    RecordProperty(testing::PrintToString(world.draw_rate), std::to_string(rate));
    EXPECT_NEAR(rate, 0.045, 0.015) << world.draw_rate;
  }
}

TEST(Statistics, ASweepHasOnlyALowerBound) {
  const EloInterval interval = estimate_elo({.games = {0, 0, 20}, .pairs = {0, 0, 0, 0, 10}});
  EXPECT_TRUE(std::isinf(interval.elo) && std::isinf(interval.high));
  EXPECT_GT(interval.low, 100);
  EXPECT_LT(interval.low, 500);
}

TEST(Standings, RatingsExplainTheResultsWithinEachGroup) {
  Standings standings;
  const auto add = [&](const char* winner, const char* loser, int games) {
    for (int i = 0; i < games; ++i) {
      standings.add({.names = {winner, loser}, .outcome = Outcome::kBlackWins});
    }
  };
  add("a", "b", 3000);
  add("b", "a", 1000);
  add("b", "c", 3000);
  add("c", "b", 1000);
  add("y", "z", 1);
  const std::vector<double> ratings = ratings_of(standings);
  EXPECT_NEAR(ratings[0], elo_of(0.75), 0.5);
  EXPECT_NEAR(ratings[1], 0, 0.01);
  EXPECT_NEAR(ratings[3], elo_of(0.75) / 2, 0.01);
  EXPECT_EQ(groups_of(standings), (std::vector{0, 0, 0, 3, 3}));
}

// A chain is the slowest shape for news of a strong player to travel along.
TEST(Standings, RatesALongLadderOfPlayers) {
  constexpr int kPlayers = 400;
  Standings standings;
  for (int i = 1; i < kPlayers; ++i) {
    standings.add(
        {.names = {std::to_string(i), std::to_string(i + 1)}, .outcome = Outcome::kBlackWins});
  }
  EXPECT_NEAR(ratings_of(standings).front(), elo_of(0.75) * (kPlayers - 1) / 2, 0.5);
}

TEST(Standings, APairThatRepeatsIsNoEvidenceInAnyOrderOrMirror) {
  Standings standings;
  const auto add = [&](int number, Point move) {
    Record record = {.game = Game({15, 15}, Rule::kFreestyle, std::array{move}),
                     .names = {"a", "b"},
                     .outcome = number % 2 == 1 ? Outcome::kBlackWins : Outcome::kWhiteWins,
                     .tag = MatchTag{"match", number}};
    if (number % 2 == 0) std::swap(record.names[Colour::kBlack], record.names[Colour::kWhite]);
    standings.add(record);
  };
  add(1, {1, 2});
  add(3, {2, 1});
  add(4, {3, 3});
  add(2, {11, 3});
  // Only half of this one is old.
  add(5, {1, 2});
  add(6, {4, 4});
  const Tally tally = standings.overall(0);
  EXPECT_EQ(standings.repeats(), 2);
  EXPECT_EQ(tally.wins(), 6);
  EXPECT_EQ(tally.pairs, (std::array<std::int64_t, 5>{0, 0, 0, 0, 2}));
  EXPECT_EQ(estimate_elo(tally).low, estimate_elo({.pairs = {0, 0, 0, 0, 2}}).low);
}

}  // namespace
}  // namespace dolmen::gomoku
