#include "search/gomoku/analysis/analyst.h"

#include <chrono>

#include "gmock/gmock.h"
#include "tests/support/clocks.h"
#include "tests/support/positions.h"
#include "tests/support/proofs.h"

namespace dolmen::gomoku {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Game game_from(const Position& start, std::initializer_list<Point> moves) {
  Game game(start);
  for (const Point move : moves) game.play(move);
  return game;
}

struct AnalystTest : testing::Test {
  test::FakeClock clock;
  Analyst analyst{clock};
  Effort effort = {.nodes = 5000, .table_bytes = 1 << 20};
  SolverOptions small_table = {.table_bytes = 1 << 20};
  Position quiet = position_with(Rule::kFreestyle, "7,7", "8,8");
  // Black passes over an open four, and later leaves White's three alone.
  Game flawed = game_from(position_with(Rule::kFreestyle, "6,0 7,0 8,0", "6,7 7,7 0,14"),
                          {{14, 14}, {8, 7}, {5, 0}, {5, 7}, {9, 0}});
};

TEST_F(AnalystTest, ReportsEachDepthAndKeepsTheLastWhenCancelled) {
  std::vector<int> depths;
  effort.nodes = 100'000'000;
  effort.is_cancelled = [&] { return depths.size() == 3; };
  const auto note_depth = [&](const Analysis& so_far) { depths.push_back(so_far.lines[0].depth); };
  const Analysis analysis = analyst.analyze(quiet, {.lines = 2}, effort, note_depth).value();
  EXPECT_THAT(depths, ElementsAre(1, 2, 3));
  ASSERT_EQ(analysis.lines.size(), 2);
  EXPECT_EQ(analysis.lines.back().depth, 3);
}

TEST_F(AnalystTest, RefusesQuestionsThatHaveNoAnswer) {
  const Position won = flawed.position();
  EXPECT_THAT(analyst.analyze(won, {}, effort).status().message(), HasSubstr("game is over"));
  EXPECT_THAT(analyst.solve(won, {}, effort).status().message(), HasSubstr("game is over"));
  EXPECT_THAT(analyst.analyze(quiet, {.move = Point(7, 7)}, effort).status().message(),
              HasSubstr("occupied"));
  const Position threes = diagram(Rule::kRenju, Colour::kBlack, {"", "", "...x", "...x", "....xx"});
  EXPECT_THAT(analyst.analyze(threes, {.move = Point(3, 4)}, effort).status().message(),
              HasSubstr("forbidden"));
  EXPECT_THAT(analyst.review(Game(), effort).status().message(), HasSubstr("no moves"));
  flawed.play({1, 1});
  EXPECT_THAT(analyst.review(flawed, effort).status().message(), HasSubstr("follow the end"));
}

TEST_F(AnalystTest, AReviewFindsTheMissedWinAndTheBlunder) {
  const Review review = analyst.review(flawed, effort).value();
  const std::vector<ReviewedMove>& moves = review.moves;
  EXPECT_EQ(moves[0].flaw(), Flaw::kMissedWin);
  EXPECT_EQ(moves[0].best.score, Score::win_in(3));
  EXPECT_EQ(moves[1].flaw(), Flaw::kBlunder);
  EXPECT_EQ(moves[1].best.move().y(), 0);
  for (const int sound : {2, 3, 4}) EXPECT_EQ(moves[sound].loss(), 0);
  EXPECT_EQ(moves[4].played.score, Score::win_in(1));
  EXPECT_EQ(review.count(Colour::kWhite, Flaw::kBlunder), 1);
  EXPECT_EQ(review.count(Colour::kBlack, Flaw::kBlunder), 0);
  EXPECT_DOUBLE_EQ(review.mean_loss(Colour::kWhite), moves[1].loss() / 2);
}

TEST_F(AnalystTest, AReviewCountsItsMovesUntilItIsCancelled) {
  std::vector<int> counts;
  effort.is_cancelled = [&] { return counts.size() == 2; };
  const auto review = analyst.review(flawed, effort, [&](int done) { counts.push_back(done); });
  EXPECT_TRUE(absl::IsCancelled(review.status()));
  EXPECT_THAT(counts, ElementsAre(1, 2));
}

TEST_F(AnalystTest, ACancelledSolutionIsUnknown) {
  int reports = 0;
  effort.nodes = 1'000'000;
  effort.is_cancelled = [&] { return reports >= 5; };
  const Solution solution =
      analyst.solve(quiet, small_table, effort, [&](Duration) { ++reports; }).value();
  EXPECT_EQ(solution.value(), GameValue::kUnknown);
  EXPECT_LT(solution.nodes, 10'000);
}

TEST_F(AnalystTest, ACheckEndsWhenItIsLateOrCancelled) {
  const Proof proof = solved(win_by_threats(Rule::kFreestyle)).proof.value();
  const ProofCheck check = analyst.verify(proof, {}).value();
  EXPECT_EQ(check.claim, GameValue::kWin);
  EXPECT_FALSE(check.gap);

  const Duration second = std::chrono::seconds(1);
  const auto dawdle = [&](std::uint64_t) { clock.advance(second); };
  EXPECT_TRUE(absl::IsDeadlineExceeded(analyst.verify(proof, {.time = second}, dawdle).status()));
  effort.is_cancelled = [] { return true; };
  EXPECT_TRUE(absl::IsCancelled(analyst.verify(proof, effort).status()));
}

}  // namespace
}  // namespace dolmen::gomoku
