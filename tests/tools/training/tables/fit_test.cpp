#include "tools/training/tables/fit.h"

#include <cmath>
#include <vector>

#include "eval/gomoku/tables/evaluator.h"
#include "eval/gomoku/weights.h"
#include "gtest/gtest.h"
#include "rapidcheck.h"
#include "tests/support/positions.h"
#include "tools/training/selfplay/selfplay.h"

namespace dolmen::gomoku {
namespace {

template <typename Sample>
void expect_numerical_gradient(const Sample& sample) {
  constexpr float kStep = 0.01F;
  std::vector<float> logits = {0.3F, -0.8F, 0.1F, 1.2F, -0.4F, 0.0F};
  std::vector<float> gradient(logits.size());
  std::vector<float> unused(logits.size());
  loss_of(sample, logits, gradient);
  for (std::size_t i = 0; i < logits.size(); ++i) {
    logits[i] += kStep;
    const float above = loss_of(sample, logits, unused);
    logits[i] -= 2 * kStep;
    const float below = loss_of(sample, logits, unused);
    logits[i] += kStep;
    EXPECT_NEAR(gradient[i], (above - below) / (2 * kStep), 1e-3) << i;
  }
}

Samples samples_of_games(std::uint32_t first, std::uint32_t count) {
  const SteadyClock clock;
  WeightSet weights;
  weights.drop_nets();
  Searcher searcher(clock, {}, weights);
  std::vector<TrainingGame> games;
  for (std::uint32_t number = first; number < first + count; ++number) {
    games.emplace_back(play_against_itself(searcher, {.nodes = 200}, number));
  }
  return samples_of(games, 1);
}

TEST(Fit, GradientsMatchFiniteDifferences) {
  expect_numerical_gradient(ValueSample{{{0, 3}, {1, 1}, {4, 2}}, 0.8F});
  expect_numerical_gradient(MoveSample{{{0, 1, 2, 2}, {0, 3, 4, 5}, {1, 1, 4, 2}}});
}

TEST(Fit, PredictsGamesThatItHasNotSeen) {
  const Tables weights = fit_tables(Rule::kFreestyle, samples_of_games(1, 100), 60);
  const Samples unseen = samples_of_games(100, 20);
  const FitQuality blank = quality_of(Tables(), unseen);
  const FitQuality fitted = quality_of(weights, unseen);
  EXPECT_NEAR(blank.value_loss(), std::log(2), 1e-6);
  EXPECT_LT(fitted.value_loss(), blank.value_loss() - 0.02);
  EXPECT_LT(fitted.move_loss(), blank.move_loss() - 0.7);
  EXPECT_GT(fitted.move_accuracy(), 0.25);

  const auto white = weights.list.begin() + table_layout::start_for(Colour::kWhite);
  EXPECT_TRUE(std::equal(weights.list.begin(), white, white, weights.list.end()));
}

DOLMEN_FOR_EVERY_RULE(SamplesProperty);

TEST_P(SamplesProperty, TermsAddUpToTheEvaluation) {
  const auto& weights = std::get<Tables>(built_in_weights(WeightKind::kTables, rule()));
  EXPECT_TRUE(rc::check([&] {
    const Board board(random_position(rule(), Upto::kFours));
    int sum = 0;
    for (const auto [weight, times] : value_terms(board)) sum += weights.list[weight] * times;
    RC_ASSERT(Score::estimate(sum) == TableEvaluator(weights, board).evaluate(board));
  }));
}

}  // namespace
}  // namespace dolmen::gomoku
