#include <algorithm>
#include <array>
#include <set>

#include "engine/gomoku/referee.h"
#include "engine/gomoku/symmetry.h"
#include "gmock/gmock.h"
#include "rapidcheck.h"
#include "search/gomoku/analysis/lines.h"
#include "search/gomoku/play/brain.h"
#include "tests/support/clocks.h"
#include "tests/support/oracle.h"
#include "tests/support/positions.h"
#include "tests/support/random.h"

namespace dolmen::gomoku {
namespace {

struct Searches : testing::Test {
  // Whether the engine avoids a loss against every way to play on.
  bool never_loses(const Position& position, Colour engine) {
    if (position.empty_count() == 0) return true;
    if (position.to_move() == engine) {
      const Point move = searcher.search(position, {.depth = 12}).move();
      return referee::wins(position, move, engine) || never_loses(position.after(move), engine);
    }
    return std::ranges::all_of(empty_points(position), [&](Point move) {
      return !referee::wins(position, move, opposite(engine)) &&
             never_loses(position.after(move), engine);
    });
  }

  std::optional<Colour> winner_of(PerColour<int> strengths, std::uint64_t seed) {
    for (Position position({15, 15}, Rule::kFreestyle); position.empty_count() > 0;) {
      const Colour mover = position.to_move();
      const Point move =
          move_at_strength(strengths[mover], searcher, position, {.nodes = 2000}, seed).move();
      if (referee::wins(position, move, mover)) return mover;
      position.play(move);
    }
    return std::nullopt;
  }

  test::FakeClock clock;
  Searcher searcher{clock, {.table_bytes = 1 << 20}};
  Position open_three = position_with(Rule::kFreestyle, "6,7 7,7 8,7", "0,0 14,0 0,14");
};

TEST_F(Searches, NeverLosesAtTicTacToe) {
  for (const Colour colour : kColours) {
    EXPECT_TRUE(never_loses({{3, 3}, Rule::kThreeInARow}, colour));
  }
}

TEST_F(Searches, AMoveThatPassesOverAFiveDoesNotLoseToAnOpenThree) {
  const Position position =
      position_with(Rule::kFreestyle, "7,7 8,7 9,7 10,7", "7,11 8,11 9,11 0,0");
  const std::vector<SearchResult> lines = best_lines(searcher, position, {.depth = 3}, {20});
  EXPECT_TRUE(lines.back().score.is_win());
}

TEST_F(Searches, SearchesOnWhenTheBestMovesAreBarred) {
  Limits limits = {.depth = 6};
  for (const Point point : points("5,7 9,7")) limits.barred.insert(point);
  const SearchResult result = searcher.search(open_three, limits);
  EXPECT_FALSE(limits.barred.contains(result.move()));
  EXPECT_LE(distance(result.move(), {7, 7}), 3);
  EXPECT_LT(result.score, Score::win_in(3));
  EXPECT_EQ(searcher.search(open_three, {.depth = 6}).score, Score::win_in(3));
}

TEST_F(Searches, BarringTheOnlyDefenceLeavesNoFalseWinInTheTable) {
  const Position four = position_with(Rule::kFreestyle, "3,7 4,7 5,7 0,0", "2,7 9,9 10,3 1,12");
  Limits limits = {.depth = 4};
  limits.barred.insert({7, 7});
  EXPECT_EQ(searcher.search(four.after({6, 7}), limits).score, Score::loss_in(2));
  const Point move = {6, 7};
  EXPECT_FALSE(score_moves(searcher, four, {.depth = 4}, {&move, 1}).front().score.is_win());
}

TEST_F(Searches, ShowsOneOfEachSetOfMirrorImages) {
  const Position position = position_with(Rule::kRenju, "7,7 7,9", "7,6 7,8");
  const auto distinct_images = [&](bool skips_twins) {
    std::set<Point> images;
    for (const auto& line : best_lines(searcher, position, {.depth = 4}, {8, skips_twins})) {
      images.emplace(std::abs(line.move().x() - 7), line.move().y());
    }
    return images.size();
  };
  EXPECT_EQ(distinct_images(true), 8);
  EXPECT_LT(distinct_images(false), 8);
}

TEST_F(Searches, ScoresEveryDefenceAndPlaysALossOut) {
  open_three.set_to_move(Colour::kWhite);
  const std::vector<Point> moves = points("5,7 1,1");
  const std::vector<SearchResult> lines = score_moves(searcher, open_three, {.depth = 3}, moves);
  EXPECT_EQ(lines.front().move(), Point(5, 7));
  EXPECT_EQ(lines.back().score, Score::loss_in(4));
  EXPECT_EQ(played_out(searcher, open_three, lines.back()).size(), 4);
}

TEST_F(Searches, PlaysOutALossTooDeepToFindAgainAtAGlance) {
  Position position = position_with(Rule::kFreestyle, "7,7 9,7 8,6", "8,8 8,7");
  Searcher roomy(clock, {.table_bytes = 16 << 20});
  const SearchResult loss = score_moves(roomy, position, {.nodes = 5'000'000}, points("6,8"))[0];
  ASSERT_TRUE(loss.score.is_loss());
  std::vector<Point> line = played_out(roomy, position, loss);
  const Point last = line.back();
  line.pop_back();
  for (const Point move : line) position.play(move);
  EXPECT_EQ(position.to_move(), Colour::kBlack);
  EXPECT_TRUE(referee::wins(position, last, Colour::kBlack));
}

// Each candidate gets only a short search, so a single miss is mostly noise.
TEST_F(Searches, BalancesTowardsTheTarget) {
  const Position position = position_with(Rule::kFreestyle, "7,7 9,6", "8,8 6,7");
  const Limits limits = {.nodes = 100'000};
  const std::array targets = {100, 0, -100, -200, -300, -400};
  int misses_of_moves = 0;
  int misses_of_pairs = 0;
  for (const int target : targets) {
    const auto miss = [&](Score score) { return (score - Score(target)).magnitude().units(); };
    searcher.forget();
    Allowance one(searcher, limits);
    misses_of_moves += miss(most_even_move(one, position, Score(target)).score);
    searcher.forget();
    Allowance two(searcher, limits);
    const SearchResult pair = most_even_pair(two, position, Score(target));
    misses_of_pairs += miss(pair.score);
    EXPECT_GE(pair.line.size(), 2);
  }
  // Whatever ignored the target would miss by 150 or more on average.
  EXPECT_LT(misses_of_moves / std::ssize(targets), 90);
  EXPECT_LT(misses_of_pairs / std::ssize(targets), 90);
}

TEST_F(Searches, TheStrongerLevelWinsEvenAsWhite) {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    EXPECT_EQ(winner_of({0, 30}, seed), Colour::kWhite);
    EXPECT_EQ(winner_of({20, kFullStrength}, seed), Colour::kWhite);
  }
}

TEST_F(Searches, StrengthZeroMovesAtRandom) {
  std::set<Point> moves;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    moves.insert(move_at_strength(0, searcher, open_three, {}, seed).move());
  }
  EXPECT_GT(moves.size(), 30);
}

DOLMEN_FOR_EVERY_GAME(AnalysisProperty);

TEST_P(AnalysisProperty, LinesAreDistinctOrderedAndTrueToMinimax) {
  const test::FakeClock clock;
  Searcher searcher(clock, {.table_bytes = 1 << 20});
  EXPECT_TRUE(rc::check([&] {
    const Position position = random_endgame(rule(), 6);
    const std::vector<Point> legal = allowed_moves(position, {});
    RC_PRE(!legal.empty());
    const int count = random_between(1, 7);
    const std::vector<SearchResult> lines = best_lines(searcher, position, {.depth = 8}, {count});
    RC_ASSERT(std::ranges::is_sorted(lines, std::greater(), &SearchResult::score));
    std::set<Point> moves;
    for (const SearchResult& line : lines) {
      RC_ASSERT(oracle::is_legal(position, line.move()));
      moves.insert(line.move());
      if (!line.score.is_decided()) continue;
      RC_ASSERT(oracle::value_of(position.after(line.move())) ==
                (line.score.is_win() ? GameValue::kLoss : GameValue::kWin));
    }
    RC_ASSERT(moves.size() == std::min<std::size_t>(count, legal.size()));
  }));
}

}  // namespace
}  // namespace dolmen::gomoku
