#include "tools/training/net/train.h"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <numeric>
#include <vector>

#include "eval/gomoku/evaluator.h"
#include "eval/gomoku/weights.h"
#include "gmock/gmock.h"
#include "protocol/gomoku/load_weights.h"
#include "protocol/io/files.h"
#include "tests/support/scratch_folder.h"
#include "tools/training/labels/label_job.h"
#include "tools/training/net/learner.h"
#include "tools/training/net/start.h"
#include "tools/training/selfplay/selfplay.h"

namespace dolmen::gomoku::net {
namespace {

template <auto Play = play_against_itself>
std::vector<TrainingGame> some_games(Rule rule, std::uint32_t first, std::uint32_t count) {
  const SteadyClock clock;
  Searcher searcher(clock, {.table_bytes = 1 << 20});
  std::vector<TrainingGame> games;
  for (std::uint32_t number = first; number < first + count; ++number) {
    games.emplace_back(Play(searcher, {rule, {11, 10}, 100}, number));
  }
  return games;
}

std::vector<const Sample*> pointers_to(std::span<const Sample> samples) {
  std::vector<const Sample*> pointers(samples.size());
  std::ranges::transform(samples, pointers.begin(), [](const Sample& sample) { return &sample; });
  return pointers;
}

// Moves the numbers of `values` along their gradient, and expects the loss to rise as that says.
// Returns whether there was a gradient.
bool expect_slope(std::span<float> values, std::span<const float> gradient, auto loss) {
  constexpr float kStep = 0.001F;
  const float length =
      std::sqrt(std::inner_product(gradient.begin(), gradient.end(), gradient.begin(), 0.0F));
  if (length == 0) return false;
  const auto shift = [&](float by) {
    for (std::size_t i = 0; i < values.size(); ++i) values[i] += by * gradient[i] / length;
  };
  shift(kStep);
  const double above = loss();
  shift(-2 * kStep);
  const double below = loss();
  shift(kStep);
  EXPECT_NEAR((above - below) / (2 * kStep), length, (0.05 * length) + 0.002);
  return true;
}

TEST(NetTraining, GradientsMatchFiniteDifferences) {
  std::vector<Sample> samples = samples_from(some_games(Rule::kRenju, 1, 1), 0.5F);
  const std::vector<const Sample*> batch = pointers_to(std::span(samples).last(4));
  for (Sample& sample : std::span(samples).last(4)) {
    // So few moves stay on the shortlist whatever the step.
    std::erase_if(sample.moves, [count = 0](SampleMove) mutable { return ++count > 6; });
    if (!sample.moves.empty()) sample.chances = {0.75F, 0.25F};
  }
  FloatNet net(std::get<Net>(built_in_weights(WeightKind::kNet, Rule::kRenju)), Rule::kRenju);
  // Off the grid of the integers, where many sums sit exactly on a kink.
  for (FloatView& part : net.parameters().parts) part.fill(0.003F);
  Learner learner(net);
  Parameters gradient = net.zeros();
  ASSERT_GT(learner.run(batch, &gradient).choices, 0);
  const auto loss = [&] {
    learner.run(batch, nullptr);
    return learner.loss();
  };

  int block = 0;
  const auto check_block = [&](auto& values, const auto& slopes) {
    SCOPED_TRACE(block++);
    int vectors_checked = 0;
    for (int i = 0; i < values.kVectors; ++i) {
      vectors_checked += expect_slope(values[i], slopes[i], loss) ? 1 : 0;
    }
    EXPECT_GT(vectors_checked, 0);
  };
  for_each_block(check_block, net.parameters().heads[Colour::kWhite],
                 gradient.heads[Colour::kWhite]);
  check_block(net.parameters().tile_layer, gradient.tile_layer);
  int parts_checked = 0;
  for (std::size_t i = 0; i < gradient.parts.size() && parts_checked < 50; ++i) {
    parts_checked += expect_slope(net.parameters().parts[i], gradient.parts[i], loss) ? 1 : 0;
  }
  EXPECT_EQ(parts_checked, 50);
}

// The value, and then the priority of each of the lesson's moves.
std::vector<std::int32_t> judgement_of(const Weights& weights, const Lesson& lesson) {
  const Board& board = *lesson.board;
  Evaluator evaluator(weights, board);
  std::vector<std::int32_t> units(1 + lesson.moves.size(), evaluator.evaluate(board).units());
  evaluator.prioritise(board, lesson.pressure, Care::kLookAhead, lesson.moves,
                       std::span(units).subspan(1));
  return units;
}

TEST(NetTraining, FloatsAgreeWithTheEnginesIntegers) {
  for (const Rule rule : {Rule::kFreestyle, Rule::kRenju}) {
    const Weights& weights = built_in_weights(WeightKind::kNet, rule);
    const FloatNet float_net(std::get<Net>(weights), rule);
    EXPECT_TRUE(float_net.rounded() == std::get<Net>(weights));
    Learner learner(float_net);
    const std::vector<TrainingGame> games = some_games(rule, 1, 3);
    const std::vector<Sample> samples = samples_from(games, 1);
    ASSERT_GT(samples.size(), 20);

    const Sample* sample = samples.data();
    // Rounding may put a move on the other side of the shortlist's bar.
    int moves_apart = 0;
    const auto compare = [&](const Lesson& lesson) {
      learner.run({&sample, 1}, nullptr);
      ++sample;
      const std::vector<std::int32_t> units = judgement_of(weights, lesson);
      EXPECT_NEAR(units[0], learner.value() * Score::kUnitsPerLogit, 10);
      for (std::size_t i = 0; i < lesson.moves.size(); ++i) {
        const float expected = learner.priorities()[i] * Score::kUnitsPerLogit;
        moves_apart += std::abs(static_cast<float>(units[i + 1]) - expected) > 15 ? 1 : 0;
      }
    };
    for (const TrainingGame& game : games) for_each_lesson(game, compare);
    EXPECT_LT(moves_apart, samples.size() / 4);
  }
}

TEST(NetTraining, StartsFromANetOfVersion1AsItPlayed) {
  const std::string file = DOLMEN_TESTS_DIR "/eval/gomoku/v1.net";
  const Weights plain = load_weights(file).value();
  const Weights grown = load_net(file).value();
  for_each_lesson(some_games(Rule::kRenju, 1, 1).front(), [&](const Lesson& lesson) {
    EXPECT_EQ(judgement_of(grown, lesson), judgement_of(plain, lesson));
  });
  EXPECT_THAT(std::string(load_net(DOLMEN_TESTS_DIR "/eval/gomoku/v1.weights").status().message()),
              testing::HasSubstr("pattern tables, not a net"));
}

TEST(NetTraining, PredictsGamesThatItHasNotSeen) {
  const test::ScratchFolder folder;
  // The results of so few games are mostly noise, and the scores of their side lines are not.
  const Corpus corpus = {.training = some_games<label_by_search>(Rule::kFreestyle, 1, 50),
                         .held_out = some_games<label_by_search>(Rule::kFreestyle, 1000, 15)};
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

  const std::vector<Sample> samples = samples_from(corpus.training, plan.score_share);
  EXPECT_TRUE(load_net(plan.out).value() ==
              train_epoch(first, corpus.rule, samples, plan.schedule, 2));
  EXPECT_FALSE(std::filesystem::exists(checkpoint));
  EXPECT_NE(checkpoint_name({.training = {corpus.training.front()}}, plan, 1), checkpoint);
  plan.start = first;
  EXPECT_NE(checkpoint_name(corpus, plan, 1), checkpoint);
}

}  // namespace
}  // namespace dolmen::gomoku::net
