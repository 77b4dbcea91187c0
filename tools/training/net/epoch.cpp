#include "tools/training/net/epoch.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <future>
#include <random>
#include <utility>
#include <vector>

#include "tools/training/net/learner.h"

namespace dolmen::gomoku::net {
namespace {

using Batch = std::span<const Sample* const>;

constexpr std::size_t kLargestBatch = 2048;
// A small corpus gets small batches, so that an epoch has this many steps.
constexpr std::size_t kLeastSteps = 300;
// Adam's averages start each epoch empty, so its rate rises over this many steps.
constexpr float kWarmUpSteps = 50;
// A part that serves one window has little evidence: it learns slowly, and fades.
constexpr float kLoneRate = 0.25F;
constexpr float kLoneDecay = 1;

// Shares each batch between threads.
class Team {
 public:
  Team(const FloatNet& net, int threads) : gradients_(threads, net.zeros()) {
    learners_.reserve(threads);
    for (int i = 0; i < threads; ++i) learners_.emplace_back(net);
  }

  Tally run(Batch batch, bool learns) {
    const auto run_share = [&](std::size_t i) {
      const std::size_t first = batch.size() * i / learners_.size();
      const std::size_t end = batch.size() * (i + 1) / learners_.size();
      return learners_[i].run(batch.subspan(first, end - first), learns ? &gradients_[i] : nullptr);
    };
    std::vector<std::future<Tally>> others;
    for (std::size_t i = 1; i < learners_.size(); ++i) {
      others.push_back(std::async(std::launch::async, run_share, i));
    }
    Tally tally = run_share(0);
    for (std::future<Tally>& other : others) tally += other.get();
    return tally;
  }

  // The sum of all that was learned. The caller sets it back to zero.
  Parameters& gather_gradient() {
    Parameters& sum = gradients_.front();
    for (Parameters& other : std::span(gradients_).subspan(1)) {
      move_into(other.parts, sum.parts);
      for (const Colour mover : kColours) move_into(other.heads[mover], sum.heads[mover]);
    }
    return sum;
  }

 private:
  static void move_into(auto& vectors, auto& sums) {
    for (std::size_t i = 0; i < vectors.size(); ++i) {
      const auto vector = std::exchange(vectors[i], {});
      for (std::size_t lane = 0; lane < vector.size(); ++lane) sums[i][lane] += vector[lane];
    }
  }

  std::vector<Learner> learners_;
  std::vector<Parameters> gradients_;
};

// Steps only the vectors that a batch has touched.
class Adam {
 public:
  explicit Adam(FloatNet& net) : net_(&net), means_(net.zeros()), mean_squares_(net.zeros()) {}

  // Leaves `gradient` zero.
  void descend(Parameters& gradient, float rate) {
    Parameters& values = net_->parameters();
    for (int i = 0; i < std::ssize(values.parts); ++i) {
      const bool is_lone = i >= net_->first_lone_part();
      step(values.parts[i], gradient.parts[i], means_.parts[i], mean_squares_.parts[i],
           is_lone ? kLoneRate * rate : rate, is_lone ? kLoneDecay : 0);
    }
    net_->tie_heads(gradient);
    for (const Colour mover : kColours) {
      for (int i = 0; i < kHeadVectors; ++i) {
        step(values.heads[mover][i], gradient.heads[mover][i], means_.heads[mover][i],
             mean_squares_.heads[mover][i], rate, 0);
        // Factors and signals have the same range.
        constexpr float kMost = static_cast<float>(kMaxFactor) / (1 << kFactorBits);
        for (float& value : values.heads[mover][i]) value = std::clamp(value, -kMost, kMost);
      }
    }
  }

 private:
  template <typename Numbers>
  static void step(Numbers& values, Numbers& gradient, Numbers& means, Numbers& mean_squares,
                   float rate, float decay) {
    constexpr float kMeanDecay = 0.9F;
    constexpr float kSquareDecay = 0.995F;
    constexpr float kLeastScale = 1e-3F;
    if (gradient == Numbers{}) return;
    const Numbers slopes = std::exchange(gradient, {});
    for (std::size_t i = 0; i < values.size(); ++i) {
      means[i] += (1 - kMeanDecay) * (slopes[i] - means[i]);
      mean_squares[i] += (1 - kSquareDecay) * ((slopes[i] * slopes[i]) - mean_squares[i]);
      values[i] -=
          rate * ((means[i] / (std::sqrt(mean_squares[i]) + kLeastScale)) + (decay * values[i]));
    }
  }

  FloatNet* net_;
  Parameters means_;
  Parameters mean_squares_;
};

// `std::shuffle` differs between libraries.
std::vector<const Sample*> shuffled(std::span<const Sample> samples, int seed) {
  std::mt19937_64 random(seed);
  std::vector<const Sample*> order;
  order.reserve(samples.size());
  for (const Sample& sample : samples) {
    order.push_back(&sample);
    std::swap(order.back(), order[random() % order.size()]);
  }
  return order;
}

}  // namespace

Net train_epoch(const Net& start, Rule rule, std::span<const Sample> samples,
                const Schedule& schedule, int epoch,
                const std::function<void(float share_done)>& on_progress) {
  FloatNet net(start, rule);
  Team team(net, schedule.threads);
  Adam adam(net);
  const std::vector<const Sample*> order = shuffled(samples, epoch);
  const std::size_t size = std::clamp<std::size_t>(order.size() / kLeastSteps, 64, kLargestBatch);
  float steps = 0;
  for (std::size_t first = 0; first < order.size(); first += size) {
    team.run(Batch(order).subspan(first, std::min(size, order.size() - first)), /*learns=*/true);
    const float done = static_cast<float>(first) / static_cast<float>(order.size());
    const float left =
        1 - ((static_cast<float>(epoch - 1) + done) / static_cast<float>(schedule.epochs));
    adam.descend(team.gather_gradient(),
                 schedule.first_rate * left * std::min(++steps / kWarmUpSteps, 1.0F));
    if (on_progress) on_progress(done);
  }
  return net.rounded();
}

FitQuality quality_of(const Net& net, std::span<const Sample> samples, std::size_t most,
                      int threads) {
  std::vector<const Sample*> chosen(std::min(most, samples.size()));
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    chosen[i] = &samples[i * samples.size() / chosen.size()];
  }
  const FloatNet float_net(net, net.rule);
  return Team(float_net, threads).run(chosen, /*learns=*/false).means();
}

}  // namespace dolmen::gomoku::net
