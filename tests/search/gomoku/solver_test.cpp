#include "search/gomoku/proof/solver.h"

#include <map>

#include "engine/gomoku/referee.h"
#include "gmock/gmock.h"
#include "rapidcheck.h"
#include "tests/support/oracle.h"
#include "tests/support/positions.h"
#include "tests/support/proofs.h"
#include "tests/support/random.h"

namespace dolmen::gomoku {
namespace {

GameValue verified_value(const Position& position) {
  const Solution solution = solved(position);
  return solution.proof && !gap_in(*solution.proof) ? solution.value() : GameValue::kUnknown;
}

bool ends_in_a_win(Position position, const std::vector<Point>& line) {
  for (const Point move : line) {
    const referee::Verdict verdict = referee::judge(position, move);
    if (verdict != referee::Verdict::kGameGoesOn) return verdict == referee::Verdict::kWin;
    position.play(move);
  }
  return false;
}

Upto random_strongest() { return random_between(0, 3) == 0 ? Upto::kFours : Upto::kThrees; }

TEST(GomokuSolver, ProvesTheKnownValuesOfSmallGames) {
  EXPECT_EQ(verified_value({{3, 3}, Rule::kThreeInARow}), GameValue::kDraw);
  EXPECT_EQ(verified_value({{4, 3}, Rule::kThreeInARow}), GameValue::kWin);
  EXPECT_EQ(verified_value({{4, 4}, Rule::kThreeInARow}), GameValue::kWin);
  EXPECT_EQ(verified_value({{4, 4}, Rule::kFourInARow}), GameValue::kDraw);
  EXPECT_EQ(verified_value({{6, 5}, Rule::kFourInARow}), GameValue::kWin);
}

TEST(GomokuSolver, ProvesThatFourInARowIsDrawnOnFiveByFive) {
  EXPECT_EQ(verified_value({{5, 5}, Rule::kFourInARow}), GameValue::kDraw);
}

TEST(GomokuSolver, NamesAMoveEvenWhereADrawIsPlain) {
  const Proof proof = solved({{5, 5}, Rule::kFreestyle}).proof.value();
  EXPECT_EQ(proof.claim(), GameValue::kDraw);
  EXPECT_THAT(proof.main_line(), testing::ElementsAre(Point(2, 2)));
}

TEST(GomokuSolver, WithOnlyFoursLeavesOtherWinsUnknown) {
  const Position threats = win_by_threats(Rule::kFreestyle);
  EXPECT_EQ(verified_value(threats), GameValue::kWin);
  EXPECT_EQ(solved(threats, 100'000, /*only_fours=*/true).value(), GameValue::kUnknown);

  const Position fours = diagram(Rule::kFreestyle, Colour::kBlack,
                                 {"oxxx", "....x", "....x", ".....xxo", "..x", ".x", "o"});
  const Proof proof = solved(fours, 100'000, /*only_fours=*/true).proof.value();
  EXPECT_FALSE(gap_in(proof));
  EXPECT_TRUE(ends_in_a_win(fours, proof.main_line()));
}

TEST(GomokuSolver, ProvesAWinThroughAForbiddenBlock) {
  const Position position =
      position_with(Rule::kRenju, "5,7 6,7 7,5 7,6 12,12", "8,8 9,9 11,11 0,14");
  EXPECT_EQ(verified_value(position), GameValue::kWin);
  EXPECT_EQ(verified_value(position.after({10, 10})), GameValue::kLoss);
}

TEST(GomokuSolver, ClaimsNothingWhenItsNodesRunOut) {
  const Solution solution = solved({{15, 15}, Rule::kFreestyle}, 30'000);
  EXPECT_EQ(solution.value(), GameValue::kUnknown);
  EXPECT_LT(solution.nodes, 33'000);
}

DOLMEN_FOR_EVERY_GAME(SolverProperty);

TEST_P(SolverProperty, AgreesWithMinimaxInEndgames) {
  std::map<GameValue, int> seen;
  EXPECT_TRUE(rc::check([&] {
    Position position = random_endgame(rule(), random_between(5, 9));
    // A few careless moves make the wins and losses.
    for (int moves = random_between(1, 3); moves > 0; --moves) {
      const Point move = random_empty_point(position);
      if (referee::judge(position, move) == referee::Verdict::kGameGoesOn) position.play(move);
    }
    RC_LOG() << position;
    const Solution solution = solved(position, 1'000'000);
    RC_ASSERT(solution.value() == oracle::value_of(position));
    RC_ASSERT(!gap_in(solution.proof.value()));
    ++seen[solution.value()];
  }));
  EXPECT_GT(seen[GameValue::kWin] + seen[GameValue::kLoss], 0);
  EXPECT_GT(seen[GameValue::kDraw], 0);
}

TEST_P(SolverProperty, TheRefereeAcceptsEveryProof) {
  int proofs = 0;
  EXPECT_TRUE(rc::check([&] {
    const Position position = random_position(rule(), random_strongest(), 10);
    const Solution solution = solved(position, 4000, random_between(0, 3) == 0);
    if (!solution.proof) return;
    RC_ASSERT(!gap_in(*solution.proof));
    ++proofs;
  }));
  EXPECT_GT(proofs, 20);
}

using EqualSides = EveryRule;
INSTANTIATE_TEST_SUITE_P(, EqualSides,
                         testing::Values(Rule::kFreestyle, Rule::kStandard, Rule::kCaro),
                         rule_test_name);

// The twins hash differently, so the second is given nodes to spare.
TEST_P(EqualSides, APositionAndItsColourSwappedTwinHaveOneValue) {
  std::map<GameValue, int> seen;
  EXPECT_TRUE(rc::check([&] {
    const Position position = random_position(rule(), random_strongest(), 9);
    const GameValue value = solved(position, 4000).value();
    ++seen[value];
    if (value == GameValue::kUnknown) return;
    const Solution twin = solved(with_colours_swapped(position), 1'000'000);
    RC_ASSERT(twin.value() == value);
    RC_ASSERT(!gap_in(twin.proof.value()));
  }));
  EXPECT_GT(seen[GameValue::kWin], 10);
  EXPECT_GT(seen[GameValue::kLoss], 3);
  EXPECT_GT(seen[GameValue::kDraw], 0);
}

}  // namespace
}  // namespace dolmen::gomoku
