#include "search/gomoku/core/selectivity.h"

#include "gtest/gtest.h"

namespace dolmen::gomoku {
namespace {

Node scout_above(Score alpha, NodeKind kind = NodeKind::kAll) {
  return {.window = Window{.alpha = alpha}.null(),
          .depth = 6.0_plies,
          .kind = kind,
          .ply = 3,
          .estimate = alpha,
          .best_score = Score()};
}

int moves_allowed_at(Node node) {
  while (node.moves_tried < kMaxPoints && !has_tried_enough(node, kDefaultParameters)) {
    ++node.moves_tried;
  }
  return node.moves_tried;
}

TEST(Damping, KeepsTheOrderAndCanBeUndone) {
  const Parameters parameters;
  const auto damp = [&](Score score) { return damped(score, parameters); };
  for (int units = -9000; units < 9000; ++units) {
    const Score score(units);
    ASSERT_LE(damp(score), damp(score.next()));
    ASSERT_EQ(damp(-score), -damp(score));
    ASSERT_LT((undamped(damp(score), parameters) - score).magnitude(), Score(parameters.damping));
  }
  EXPECT_EQ(damp(Score(100)), Score(100));
  EXPECT_LT(damp(Score(3000)), Score(1000));
  EXPECT_EQ(damp(Score::loss_in(8)), Score::loss_in(8));
  EXPECT_FALSE(undamped(Score(9000), parameters).is_decided());
}

TEST(Selectivity, ATemperedScoreStillFailsHighAndIsNeverAProof) {
  const Node node = scout_above(Score(99));
  EXPECT_EQ(tempered(node, Score(100), kDefaultParameters), Score(100));
  EXPECT_EQ(tempered(node, Score(300), {.excess_trust_percent = 25}), Score(150));
  EXPECT_EQ(tempered(scout_above(Score::loss_in(20)), Score(300), {.excess_trust_percent = 0}),
            Score(300));
  EXPECT_EQ(tempered(scout_above(Score(99), NodeKind::kPrincipal), Score(300), kDefaultParameters),
            Score(300));
}

TEST(Selectivity, ASideThatLagsGetsFewerMovesUnlessAllSoFarLose) {
  Node node = scout_above(Score());
  const int usual = moves_allowed_at(node);
  node.estimate = Score(-1000);
  EXPECT_LT(moves_allowed_at(node), usual);
  node.best_score = Score::loss_in(10);
  EXPECT_EQ(moves_allowed_at(node), kMaxPoints);
}

TEST(Selectivity, ASideFarAheadPrefersThreatsUnlessItSeeksTheFastestWin) {
  const auto cost = [](Score alpha, Threat threat) {
    return move_cost(scout_above(alpha), threat, kDefaultParameters);
  };
  EXPECT_GT(cost(Score(900), Threat::kNone), cost(Score(), Threat::kNone));
  EXPECT_EQ(cost(Score(900), Threat::kFour), cost(Score(), Threat::kFour));
  EXPECT_EQ(cost(Score::win_in(7), Threat::kNone), cost(Score(), Threat::kNone));
}

TEST(Selectivity, HindsightGivesBackNoMoreThanWasTaken) {
  const Parameters parameters = {.hindsight_reduction = 0.5_plies, .hindsight_relief = 1.0_plies};
  EXPECT_EQ(relief_in_hindsight(3.0_plies, Score(), parameters), 1.0_plies);
  EXPECT_EQ(relief_in_hindsight(0.5_plies, Score(), parameters), 0.5_plies);
  EXPECT_EQ(relief_in_hindsight(0.25_plies, Score(), parameters), Depth());
  EXPECT_EQ(relief_in_hindsight(3.0_plies, Score(500), parameters), Depth());
}

}  // namespace
}  // namespace dolmen::gomoku
