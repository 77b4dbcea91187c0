#include "tools/training/tables/fit.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <vector>

#include "eval/gomoku/tables/tables.h"
#include "tools/training/lessons.h"
#include "tools/training/tables/tied_weights.h"

namespace dolmen::gomoku {
namespace {

MoveSample choice_in(const Lesson& lesson) {
  const CombinationMap combinations(*lesson.board);
  const Policy policy(*lesson.board, combinations, lesson.pressure);
  MoveSample sample;
  sample.moves.reserve(lesson.moves.size());
  for (const Point move : lesson.moves) {
    std::ranges::transform(policy.terms(move), sample.moves.emplace_back().begin(),
                           [](int term) { return static_cast<WeightIndex>(term); });
  }
  return sample;
}

constexpr int kValueBatch = 2048;
constexpr int kMoveBatch = 512;
// It falls evenly to zero.
constexpr float kFirstRate = 0.01F;
// The weight of the prior that a part is zero, in samples.
constexpr float kPriorSamples = 10;

std::vector<float> priorities_in(const MoveSample& sample, std::span<const float> logits) {
  std::vector<float> priorities(sample.moves.size());
  std::ranges::transform(sample.moves, priorities.begin(), [&](const auto& move) {
    return logits[move[0]] + logits[move[1]] + logits[move[2]] + logits[move[3]];
  });
  return priorities;
}

template <typename Sample, typename Measure>
double mean_over(const std::vector<Sample>& samples, Measure measure) {
  double sum = 0;
  for (const Sample& sample : samples) sum += measure(sample);
  return sum / static_cast<double>(std::max<std::size_t>(samples.size(), 1));
}

// Adds an estimate of the gradient of the loss of all samples.
template <typename Sample>
void add_batch(const std::vector<Sample>& samples, int size, std::mt19937_64& random,
               std::span<const float> logits, std::span<float> gradient) {
  if (samples.empty()) return;
  std::vector<float> sum(gradient.size());
  for (int i = 0; i < size; ++i) loss_of(samples[random() % samples.size()], logits, sum);
  const float scale = static_cast<float>(samples.size()) / static_cast<float>(size);
  for (std::size_t i = 0; i < sum.size(); ++i) gradient[i] += scale * sum[i];
}

}  // namespace

std::vector<ValueTerm> value_terms(const Board& board) {
  const CombinationMap combinations(board);
  std::vector<int> weights = {table_layout::tempo(board.to_move(), tempo_of(board))};
  for (const table_layout::Side side : table_layout::kSides) {
    for (const Point point : board.empty_points()) {
      const int index = combinations.at(point, colour_of(side, board.to_move())).index();
      if (index != 0) weights.push_back(values(board.to_move(), side) + index);
    }
  }
  std::ranges::sort(weights);
  std::vector<ValueTerm> terms;
  for (const int weight : weights) {
    if (terms.empty() || terms.back().weight != weight) {
      terms.push_back({static_cast<WeightIndex>(weight)});
    }
    ++terms.back().times;
  }
  terms.shrink_to_fit();
  return terms;
}

Samples samples_of(std::span<const SelfplayGame> games, float score_share) {
  Samples samples;
  for (const SelfplayGame& game : games) {
    for_each_lesson(game, [&](const Lesson& lesson) {
      const float score = lesson.score.value_or(lesson.result);
      samples.values.push_back(
          {value_terms(*lesson.board), std::lerp(lesson.result, score, score_share)});
      if (!lesson.moves.empty()) samples.choices.push_back(choice_in(lesson));
    });
  }
  return samples;
}

float loss_of(const ValueSample& sample, std::span<const float> logits, std::span<float> gradient) {
  float logit = 0;
  for (const auto [weight, times] : sample.terms) {
    logit += logits[weight] * static_cast<float>(times);
  }
  const auto [loss, slope] = value_loss_of(logit, sample.target);
  for (const auto [weight, times] : sample.terms) {
    gradient[weight] += slope * static_cast<float>(times);
  }
  return loss;
}

float loss_of(const MoveSample& sample, std::span<const float> logits, std::span<float> gradient) {
  std::vector<float> slopes = priorities_in(sample, logits);
  const float loss = move_loss_of(slopes);
  for (std::size_t i = 0; i < slopes.size(); ++i) {
    for (const WeightIndex weight : sample.moves[i]) gradient[weight] += slopes[i];
  }
  return loss;
}

FitQuality quality_of(const Tables& weights, const Samples& samples) {
  std::vector<float> logits(weights.list.size());
  std::ranges::transform(weights.list, logits.begin(),
                         [](float weight) { return weight / Score::kUnitsPerLogit; });
  std::vector<float> unused_gradient(logits.size());
  const auto loss = [&](const auto& sample) { return loss_of(sample, logits, unused_gradient); };
  const auto is_right = [&](const MoveSample& sample) {
    return ranks_first_highest(priorities_in(sample, logits));
  };
  return {.positions = std::ssize(samples.values),
          .value_loss = mean_over(samples.values, loss),
          .move_loss = mean_over(samples.choices, loss),
          .move_accuracy = mean_over(samples.choices, is_right)};
}

Tables fit_tables(Rule rule, const Samples& samples, int steps,
                  const std::function<void(int step)>& on_step) {
  TiedWeights weights(rule);
  std::mt19937_64 random(samples.values.size());
  std::vector<float> gradient(table_layout::kCount);
  for (int step = 0; step < steps; ++step) {
    std::ranges::fill(gradient, 0.0F);
    add_batch(samples.values, kValueBatch, random, weights.logits(), gradient);
    add_batch(samples.choices, kMoveBatch, random, weights.logits(), gradient);
    const float remaining = static_cast<float>(steps - step) / static_cast<float>(steps);
    weights.descend(gradient, kFirstRate * remaining, kPriorSamples);
    if (on_step) on_step(step);
  }
  return weights.rounded();
}

}  // namespace dolmen::gomoku
