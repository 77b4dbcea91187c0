#include "search/gomoku/analysis/analyst.h"

#include <algorithm>
#include <chrono>

#include "gmock/gmock.h"
#include "rapidcheck.h"
#include "tests/support/clocks.h"
#include "tests/support/oracle.h"
#include "tests/support/positions.h"
#include "tests/support/proofs.h"
#include "tests/support/random.h"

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

TEST_F(AnalystTest, APassIsScoredLikeAnyMove) {
  const Position race = diagram(Rule::kFreestyle, Colour::kWhite, {"", "...xxx", "", "...ooo"});
  const SearchResult pass = *analyst.analyze(race, {.move = kPass}, effort).value().asked;
  EXPECT_EQ(pass.score, Score::loss_in(4));
  EXPECT_EQ(pass.line.size(), 4);

  const Review review = analyst.review(game_from(race, {kPass, kPass}), effort).value();
  EXPECT_EQ(review.moves[0].mover, Colour::kWhite);
  EXPECT_EQ(review.moves[0].played.score, Score::loss_in(4));
  EXPECT_EQ(review.moves[1].flaw(), Flaw::kMissedWin);
  EXPECT_EQ(review.moves[1].best.score, Score::win_in(3));
}

TEST_F(AnalystTest, AnOverlineThatWasSetUpEndsTheGameOnlyWhereItWins) {
  const auto value_under = [&](Rule rule) {
    const Position position = diagram(rule, Colour::kWhite, {"xxxxxx", "", "", "...ooo"});
    const auto solution = analyst.solve(position, small_table, effort);
    return solution.ok() ? std::optional(solution->value()) : std::nullopt;
  };
  EXPECT_EQ(value_under(Rule::kFreestyle), std::nullopt);
  EXPECT_EQ(value_under(Rule::kStandard), GameValue::kWin);
  EXPECT_EQ(value_under(Rule::kRenju), GameValue::kWin);
}

// What the referee says of a line that is scored as proved.
void check_proved_line(const Position& position, const SearchResult& result) {
  Game game(position);
  for (const Point move : result.line) game.play(move);
  const std::optional<Finish> end = game.finish();
  RC_ASSERT(end.has_value());
  RC_ASSERT(end->length == game.length());
  RC_ASSERT((end->winner == position.to_move()) == result.score.is_win());
}

DOLMEN_FOR_EVERY_RULE(AnalystProperty);

TEST_P(AnalystProperty, AReviewKeepsToTheColoursOfAnyGame) {
  const test::FakeClock clock;
  Analyst analyst(clock);
  int short_wins = 0;
  EXPECT_TRUE(rc::check([&] {
    Game game(random_position(rule(), Upto::kFours, 9));
    for (int moves = 0; moves < 3 && !game.finish(); ++moves) {
      game.play(random_between(0, 2) == 0 ? kPass : random_empty_point(game.position()));
    }
    RC_PRE(game.length() > 0);
    const Review review = analyst.review(game, {.nodes = 200, .table_bytes = 1 << 18}).value();
    for (int i = 0; i < game.length(); ++i) {
      const Position position = game.position_after(i);
      const ReviewedMove& move = review.moves[i];
      RC_ASSERT(move.mover == position.to_move());
      RC_ASSERT(move.played.move() == game.moves()[i]);
      RC_ASSERT((move.best.score == Score::win_in(1)) == oracle::wins_within(position, 1));
      if (move.best.score < Score::win_in(3)) continue;
      check_proved_line(position, move.best);
      ++short_wins;
    }
  }));
  EXPECT_GT(short_wins, 20);
}

}  // namespace
}  // namespace dolmen::gomoku
