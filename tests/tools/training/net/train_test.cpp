#include "tools/training/net/train.h"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <numeric>
#include <vector>

#include "eval/gomoku/net/evaluator.h"
#include "eval/gomoku/weights.h"
#include "gtest/gtest.h"
#include "protocol/gomoku/load_weights.h"
#include "protocol/io/files.h"
#include "tests/support/scratch_folder.h"
#include "tools/training/net/learner.h"
#include "tools/training/selfplay/selfplay.h"

namespace dolmen::gomoku::net {
namespace {

std::vector<SelfplayGame> some_games(Rule rule, std::uint32_t first, std::uint32_t count) {
  const SteadyClock clock;
  Searcher searcher(clock, {.table_bytes = 1 << 20});
  std::vector<SelfplayGame> games;
  for (std::uint32_t number = first; number < first + count; ++number) {
    games.push_back(play_against_itself(searcher, {rule, {11, 10}, 100}, number));
  }
  return games;
}

std::vector<const Sample*> pointers_to(std::span<const Sample> samples) {
  std::vector<const Sample*> pointers(samples.size());
  std::ranges::transform(samples, pointers.begin(), [](const Sample& sample) { return &sample; });
  return pointers;
}

// Moves the numbers of `values` along their gradient, and expects the loss to rise as that says.
void expect_slope(std::span<float> values, std::span<const float> gradient, auto loss) {
  constexpr float kStep = 0.001F;
  const float length =
      std::sqrt(std::inner_product(gradient.begin(), gradient.end(), gradient.begin(), 0.0F));
  if (length == 0) return;
  const auto shift = [&](float by) {
    for (std::size_t i = 0; i < values.size(); ++i) values[i] += by * gradient[i] / length;
  };
  shift(kStep);
  const double above = loss();
  shift(-2 * kStep);
  const double below = loss();
  shift(kStep);
  EXPECT_NEAR((above - below) / (2 * kStep), length, (0.05 * length) + 0.005);
}

TEST(NetTraining, GradientsMatchFiniteDifferences) {
  const Samples samples(some_games(Rule::kRenju, 1, 1), 0.5F);
  const std::vector<const Sample*> batch = pointers_to(samples.list().last(4));
  FloatNet net(std::get<Net>(built_in_weights(WeightKind::kNet, Rule::kRenju)), Rule::kRenju);
  // Off the grid of the integers, where many sums sit exactly on a kink.
  for (FloatView& part : net.parameters().parts) part.fill(0.003F);
  Learner learner(net);
  Parameters gradient = net.zeros();
  ASSERT_GT(learner.run(batch, &gradient).choices, 0);
  const auto loss = [&] {
    const FitQuality tally = learner.run(batch, nullptr);
    return tally.value_loss_sum + (Learner::kMoveWeight * tally.move_loss_sum);
  };

  for (const int i : {kFirstLayer, kSecondLayer, kQueryLayer}) {
    const auto layer = std::span(gradient.heads[Colour::kWhite]).subspan(i, kWidth);
    EXPECT_LT(std::ranges::count(layer, FloatVector{}), kWidth) << i;
  }
  for (int i = 0; i < kHeadVectors; ++i) {
    SCOPED_TRACE(i);
    expect_slope(net.parameters().heads[Colour::kWhite][i], gradient.heads[Colour::kWhite][i],
                 loss);
  }
  int parts_checked = 0;
  for (std::size_t i = 0; i < gradient.parts.size() && parts_checked < 50; ++i) {
    if (gradient.parts[i] == FloatView{}) continue;
    ++parts_checked;
    expect_slope(net.parameters().parts[i], gradient.parts[i], loss);
  }
  EXPECT_EQ(parts_checked, 50);
}

TEST(NetTraining, FloatsAgreeWithTheEnginesIntegers) {
  for (const Rule rule : {Rule::kFreestyle, Rule::kRenju}) {
    const Net& net = std::get<Net>(built_in_weights(WeightKind::kNet, rule));
    const FloatNet float_net(net, rule);
    EXPECT_TRUE(float_net.rounded() == net);
    Learner learner(float_net);
    const Samples samples(some_games(rule, 1, 3), 1);
    ASSERT_GT(samples.list().size(), 20);
    for (const Sample* sample : pointers_to(samples.list())) {
      learner.run({&sample, 1}, nullptr);
      Board board(sample->game->start());
      for (int i = 0; i < sample->length; ++i) board.play(sample->game->moves()[i]);
      NetEvaluator evaluator(net, board);
      EXPECT_NEAR(evaluator.evaluate(board).units(), learner.value() * Score::kUnitsPerLogit, 10);

      std::vector<Point> moves(sample->moves.size());
      std::ranges::transform(sample->moves, moves.begin(), &SampleMove::point);
      std::vector<std::int32_t> priorities(moves.size());
      evaluator.prioritise(board, pressure_on_mover(board), moves, priorities);
      for (std::size_t i = 0; i < moves.size(); ++i) {
        EXPECT_NEAR(priorities[i], learner.priorities()[i] * Score::kUnitsPerLogit, 10);
      }
    }
  }
}

TEST(NetTraining, PredictsGamesThatItHasNotSeen) {
  const test::ScratchFolder folder;
  const Corpus corpus = {.training = some_games(Rule::kFreestyle, 1, 100),
                         .held_out = some_games(Rule::kFreestyle, 1000, 30)};
  const TrainingPlan plan = {.schedule = {.epochs = 2, .first_rate = 0.02F, .threads = 2},
                             .out = (folder / "a.net").string()};
  const Curve curve = train_net(corpus, plan).value();
  ASSERT_EQ(curve.size(), 3);
  EXPECT_LT(curve.back().held_out.value_loss(), curve.front().held_out.value_loss() - 0.01);
  EXPECT_LT(curve.back().held_out.move_loss(), curve.front().held_out.move_loss() - 0.5);

  // The file keeps a quarter of the rows, and the colours are alike.
  const Net net = load_net(plan.out).value();
  EXPECT_TRUE(FloatNet(net, Rule::kFreestyle).rounded() == net);
}

TEST(NetTraining, GoesOnFromItsOwnCheckpoints) {
  const test::ScratchFolder folder;
  const Corpus corpus = {.training = some_games(Rule::kFreestyle, 1, 3)};
  TrainingPlan plan = {.schedule = {.epochs = 2}, .out = (folder / "a.net").string()};
  // No first epoch would make this net.
  const Net& first = std::get<Net>(built_in_weights(WeightKind::kNet, Rule::kFreestyle));
  const std::string checkpoint = checkpoint_name(corpus, plan, 1);
  ASSERT_TRUE(write_file(checkpoint, encode_weights(first)).ok());
  ASSERT_TRUE(train_net(corpus, plan).ok());

  const Samples samples(corpus.training, plan.score_share);
  EXPECT_TRUE(load_net(plan.out).value() ==
              train_epoch(first, corpus.rule, samples.list(), plan.schedule, 2));
  EXPECT_FALSE(std::filesystem::exists(checkpoint));
  EXPECT_NE(checkpoint_name({.training = {corpus.training.front()}}, plan, 1), checkpoint);
  plan.start = first;
  EXPECT_NE(checkpoint_name(corpus, plan, 1), checkpoint);
}

}  // namespace
}  // namespace dolmen::gomoku::net
