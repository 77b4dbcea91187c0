#include "gtest/gtest.h"
#include "search/bulls/solver.h"
#include "search/bulls/tree.h"
#include "tests/support/bulls.h"

namespace dolmen::bulls {
namespace {

TEST(ThreadedSolver, WritesTheSameTreeAsOneThread) {
  const Solution solution = solve(kMastermind, {}, kMastermind.codes(), {.threads = 3});
  EXPECT_EQ(solution.total, 5625);
  EXPECT_TRUE(solution.tree == *stored_tree(kMastermind));
}

TEST(ThreadedSolver, StopsEveryThread) {
  int questions = 0;
  const SolverOptions options = {.threads = 3, .should_stop = [&] { return ++questions > 1300; }};
  EXPECT_EQ(solve(kMastermind, {}, kMastermind.codes(), options).outcome,
            Solution::Outcome::kStopped);
}

}  // namespace
}  // namespace dolmen::bulls
