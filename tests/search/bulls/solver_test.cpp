#include "search/bulls/solver.h"

#include <algorithm>
#include <utility>

#include "gtest/gtest.h"
#include "rapidcheck.h"
#include "search/bulls/prover.h"
#include "search/bulls/tree.h"
#include "tests/support/bulls.h"
#include "tests/support/random.h"

namespace dolmen::bulls {
namespace {

using Outcome = Solution::Outcome;

void assert_agrees_with_exhaustive_search(const Game& game, const std::vector<Clue>& clues) {
  const std::vector<Code> candidates = filter_plainly(game, clues);
  const SolverOptions options = {
      .max_guesses = random_between(0, 1) == 0 ? kUnlimitedGuesses : random_between(1, 5),
      .candidates_only = random_between(0, 3) == 0,
      // The smaller memo overflows again and again.
      .memo_bytes = random_between(0, 1) == 0 ? 1U << 12 : 1U << 20};
  const int expected = least_total_plainly(game, candidates, options);

  const Solution solution = solve(game, clues, candidates, options);
  RC_ASSERT((solution.outcome == Outcome::kNoStrategy) == (expected == kImpossible));
  if (expected == kImpossible) return;
  RC_ASSERT(solution.total == expected);
  const auto statistics = std::get<Statistics>(replay(game, solution.tree, candidates));
  RC_ASSERT(statistics.total == expected);
  RC_ASSERT(statistics.worst() <= options.max_guesses);
}

TEST(Solver, AgreesWithExhaustiveSearchOnSmallGames) {
  EXPECT_TRUE(rc::check([] {
    const Game game = random_game(32);
    RC_PRE(game.length > 1 || game.symbols <= 9);
    assert_agrees_with_exhaustive_search(game, {});
  }));
}

TEST(Solver, AgreesWithExhaustiveSearchLateInLargerGames) {
  EXPECT_TRUE(rc::check([] {
    const Game game = random_game(400);
    const std::vector<Clue> clues = random_clues(game, 3);
    const std::size_t candidates = filter_plainly(game, clues).size();
    RC_PRE(candidates >= 4U && candidates <= 10U);
    assert_agrees_with_exhaustive_search(game, clues);
  }));
}

int optimum(const Game& game, const SolverOptions& options = {}) {
  return solve(game, {}, game.codes(), options).total;
}

TEST(Solver, FindsThePublishedOptima) {
  EXPECT_EQ(optimum({3, 9}), 2337);
  EXPECT_EQ(optimum({3, 10}), 3575);
  EXPECT_EQ(optimum(kMastermind), 5625);
  EXPECT_EQ(optimum(kMastermind, {.max_guesses = 5}), 5626);
  EXPECT_EQ(optimum({4, 9}), 14914);
}

// Chen and Lin's formula, for an even number of symbols.
TEST(Solver, FindsTheOptimaOfLengthTwo) {
  for (int n = 4; n <= kMaxSymbols; n += 2) {
    EXPECT_EQ(optimum({2, n}), ((4 * n * n * n) + (21 * n * n) - (76 * n) + 72) / 12) << n;
  }
}

TEST(Solver, StopsWhenAsked) {
  for (const int patience : {0, 1400, 2000}) {
    int questions = 0;
    const SolverOptions options = {.should_stop = [&] { return ++questions > patience; }};
    EXPECT_EQ(solve(kMastermind, {}, kMastermind.codes(), options).outcome, Outcome::kStopped);
  }
}

TEST(Memo, TellsSetsApartThoughAllHashesCollide) {
  struct Constant {
    std::size_t operator()(absl::Span<const SecretId> /*secrets*/) const { return 1; }
  };
  Memo<Constant> memo(1 << 20);
  for (SecretId last = 2; last < 100; ++last) memo.store({{0, 1, last}}, 5, {last, true});
  for (SecretId last = 2; last < 100; ++last) {
    EXPECT_EQ(memo.find({{0, 1, last}}, 5), (Estimate{last, true}));
  }
  EXPECT_EQ(memo.find({{0, 1, 100}}, 5), std::nullopt);
  EXPECT_EQ(memo.find({{0, 1, 2}}, 4), std::nullopt);
}

TEST(Symmetry, LeavesOneFirstGuessAndTwentySecondGuesses) {
  const auto classes = [](const Symmetry& symmetry) {
    return std::ranges::count_if(kClassic.codes(),
                                 [&](Code guess) { return symmetry.is_representative(guess, 0); });
  };
  EXPECT_EQ(classes(Symmetry(kClassic)), 1);
  EXPECT_EQ(classes(Symmetry(kClassic).after(code("0123"))), 20);
}

TEST(StoredTrees, ReachTheOptima) {
  const auto statistics = [](const Game& game) {
    return std::get<Statistics>(replay(game, *stored_tree(game), game.codes()));
  };
  EXPECT_EQ(statistics(kClassic).total, 26274);
  EXPECT_EQ(statistics(kClassic).worst(), 7);
  EXPECT_EQ(statistics(kMastermind).total, 5625);
  EXPECT_EQ(stored_tree({4, 10, false, 0}), nullptr);
}

}  // namespace
}  // namespace dolmen::bulls
