#include "tools/training/fit.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>
#include <vector>

#include "tools/training/tied_weights.h"

namespace dolmen::gomoku {
namespace {

constexpr int kValueBatch = 2048;
constexpr int kMoveBatch = 512;
// It falls evenly to zero.
constexpr float kFirstRate = 0.01F;
// The weight of the prior that a part is zero, in samples.
constexpr float kPriorSamples = 10;

float priority_of(const std::array<WeightIndex, 4>& move, std::span<const float> logits) {
  return logits[move[0]] + logits[move[1]] + logits[move[2]] + logits[move[3]];
}

bool ranks_choice_first(const MoveSample& sample, std::span<const float> logits) {
  const float chosen = priority_of(sample.moves.front(), logits);
  return std::ranges::all_of(std::span(sample.moves).subspan(1),
                             [&](const auto& move) { return priority_of(move, logits) < chosen; });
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

float loss_of(const ValueSample& sample, std::span<const float> logits, std::span<float> gradient) {
  float logit = 0;
  for (const auto [weight, times] : sample.terms) {
    logit += logits[weight] * static_cast<float>(times);
  }
  const float error = (1 / (1 + std::exp(-logit))) - sample.target;
  for (const auto [weight, times] : sample.terms) {
    gradient[weight] += error * static_cast<float>(times);
  }
  return std::max(logit, 0.0F) + std::log1p(std::exp(-std::abs(logit))) - (sample.target * logit);
}

float loss_of(const MoveSample& sample, std::span<const float> logits, std::span<float> gradient) {
  std::vector<float> shares(sample.moves.size());
  std::ranges::transform(sample.moves, shares.begin(),
                         [&](const auto& move) { return priority_of(move, logits); });
  const float chosen = shares.front();
  const float highest = std::ranges::max(shares);
  for (float& share : shares) share = std::exp(share - highest);
  const float total = std::accumulate(shares.begin(), shares.end(), 0.0F);
  for (std::size_t i = 0; i < shares.size(); ++i) {
    const float error = (shares[i] / total) - (i == 0 ? 1.0F : 0.0F);
    for (const WeightIndex weight : sample.moves[i]) gradient[weight] += error;
  }
  return std::log(total) + highest - chosen;
}

FitQuality quality_of(const Weights& weights, const Samples& samples) {
  std::vector<float> logits(weights.list.size());
  std::ranges::transform(weights.list, logits.begin(),
                         [](float weight) { return weight / Score::kUnitsPerLogit; });
  std::vector<float> unused_gradient(logits.size());
  const auto loss = [&](const auto& sample) { return loss_of(sample, logits, unused_gradient); };
  const auto is_right = [&](const MoveSample& sample) {
    return ranks_choice_first(sample, logits);
  };
  return {.value_loss = mean_over(samples.values, loss),
          .move_loss = mean_over(samples.choices, loss),
          .move_accuracy = mean_over(samples.choices, is_right)};
}

Weights fit_weights(Rule rule, const Samples& samples, int steps,
                    const std::function<void(int step)>& on_step) {
  TiedWeights weights(rule);
  std::mt19937_64 random(samples.values.size());
  std::vector<float> gradient(weight_layout::kCount);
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
