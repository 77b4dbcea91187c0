#include "tools/training/net/train.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <filesystem>
#include <system_error>
#include <utility>
#include <vector>

#include "absl/strings/str_format.h"
#include "engine/bytes.h"
#include "eval/gomoku/weights.h"
#include "protocol/io/files.h"
#include "protocol/text/text.h"
#include "tools/jobs/job.h"
#include "tools/jobs/shuffle.h"
#include "tools/terminal/progress.h"
#include "tools/training/net/learner.h"
#include "tools/training/net/start.h"

namespace dolmen::gomoku::net {
namespace {

using Batch = std::span<const Sample* const>;

// A batch has as many samples as an epoch has steps, within these limits.
constexpr double kSmallestBatch = 64;
constexpr double kLargestBatch = 8192;
// Adam's averages start each epoch empty, so its rate rises over this many steps.
constexpr float kWarmUpSteps = 50;
// A part that serves one window has little evidence: it learns slowly, and fades.
constexpr float kLoneRate = 0.25F;
constexpr float kLoneDecay = 1;
// Little else depends on the weights of the look ahead, so they bear larger steps.
constexpr float kLookAheadRate = 2;

// Shares each batch between threads.
class Team {
 public:
  Team(const FloatNet& net, int threads) : gradients_(threads, net.zeros()) {
    learners_.reserve(threads);
    for (int i = 0; i < threads; ++i) learners_.emplace_back(net);
  }

  FitQuality run(Batch batch, bool learns) {
    std::vector<FitQuality> tallies(learners_.size());
    const auto threads = static_cast<int>(learners_.size());
    run_in_parallel(threads, [&](int i) {
      tallies[i] = learners_[i].run(share_of(batch, i, threads), learns ? &gradients_[i] : nullptr);
    });
    for (const FitQuality& other : std::span(tallies).subspan(1)) tallies.front() += other;
    return tallies.front();
  }

  // The sum of all that was learned. The caller sets it back to zero.
  Parameters& gather_gradient() {
    Parameters& sum = gradients_.front();
    const auto move_into = [](auto& vectors, auto& sums) {
      add_vectors(vectors, sums);
      for (auto& vector : vectors) vector = {};
    };
    for (Parameters& other : std::span(gradients_).subspan(1)) {
      move_into(other.parts, sum.parts);
      for_each_block_after_rows(move_into, other, sum);
    }
    return sum;
  }

 private:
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
    descend_block(rate, values.tile_layer, gradient.tile_layer, means_.tile_layer,
                  mean_squares_.tile_layer);
    net_->tie_heads(gradient);
    for (const Colour mover : kColours) {
      descend_head(rate, values.heads[mover], gradient.heads[mover], means_.heads[mover],
                   mean_squares_.heads[mover]);
    }
  }

 private:
  static void descend_head(float rate, auto&... heads) {
    const auto at_usual_rate = [&](auto&... blocks) { descend_block(rate, blocks...); };
    for_each_plain_block(at_usual_rate, heads...);
    for_each_regions_block(at_usual_rate, heads.regions...);
    for_each_look_ahead_block(
        [&](auto&... blocks) { descend_block(kLookAheadRate * rate, blocks...); },
        heads.look_ahead...);
  }

  template <typename Block>
  static void descend_block(float rate, Block& values, Block& gradient, Block& means,
                            Block& mean_squares) {
    constexpr float kMost = static_cast<float>(Block::kLimit) / (1 << Block::kBits);
    for (int i = 0; i < Block::kVectors; ++i) {
      step(values[i], gradient[i], means[i], mean_squares[i], rate, 0);
      for (float& value : values[i]) value = std::clamp(value, -kMost, kMost);
    }
  }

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

std::vector<const Sample*> evenly_spread(std::span<const Sample> samples, std::size_t most) {
  std::vector<const Sample*> chosen(std::min(most, samples.size()));
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    chosen[i] = &samples[i * samples.size() / chosen.size()];
  }
  return chosen;
}

FitQuality quality_of(const Net& net, std::span<const Sample> samples, std::size_t most,
                      int threads) {
  const FloatNet float_net(net, net.rule);
  return Team(float_net, threads).run(evenly_spread(samples, most), /*learns=*/false);
}

constexpr std::size_t kMostMeasuredInTraining = 50'000;

}  // namespace

Net train_epoch(const Net& start, Rule rule, std::span<const Sample> samples,
                const Schedule& schedule, int epoch,
                const std::function<void(float share_done)>& on_progress) {
  FloatNet net(start, rule);
  Team team(net, schedule.threads);
  Adam adam(net);
  std::vector<const Sample*> order = evenly_spread(samples, samples.size());
  shuffle_by_seed(order, epoch);
  const auto size = static_cast<std::size_t>(
      std::clamp(std::sqrt(static_cast<double>(order.size())), kSmallestBatch, kLargestBatch));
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

std::string checkpoint_name(const Corpus& corpus, const TrainingPlan& plan, int epoch) {
  std::string run = absl::StrCat(code_of(corpus.rule), " ", plan.schedule.epochs, " ",
                                 plan.schedule.first_rate, " ", plan.score_share);
  if (plan.start) run += encode_weights(*plan.start);
  for (const TrainingGame& game : corpus.training) {
    const std::string bytes = std::visit([](const auto& kind) { return encode_game(kind); }, game);
    put<std::uint32_t>(run, checksum_of(bytes));
  }
  return absl::StrFormat("%s.%08x.epoch%d", plan.out, checksum_of(run), epoch);
}

absl::StatusOr<Curve> train_net(const Corpus& corpus, const TrainingPlan& plan) {
  ProgressLine progress;
  progress.show("replaying the games");
  const Schedule& schedule = plan.schedule;
  const auto training = samples_from(corpus.training, plan.score_share, schedule.threads);
  const auto held_out = samples_from(corpus.held_out, plan.score_share, schedule.threads);
  if (training.empty()) return invalid("the games hold no position to train on");

  Net net = plan.start ? *plan.start : random_net(corpus.rule);
  Curve curve;
  std::vector<std::string> checkpoints;
  for (int epoch = 1;; ++epoch) {
    curve.push_back({quality_of(net, training, kMostMeasuredInTraining, schedule.threads),
                     quality_of(net, held_out, held_out.size(), schedule.threads)});
    curve.back().training.unmeasured = std::ssize(training) - curve.back().training.positions;
    if (epoch > schedule.epochs) break;

    checkpoints.push_back(checkpoint_name(corpus, plan, epoch));
    if (assign(load_net(checkpoints.back()), net).ok()) continue;
    net = train_epoch(net, corpus.rule, training, schedule, epoch, [&](float done) {
      if (!progress.is_due()) return;
      progress.show(absl::StrFormat("epoch %d of %d: %.0f%%; held-out value loss %.4f", epoch,
                                    schedule.epochs, 100 * done,
                                    curve.back().held_out.value_loss()));
    });
    RETURN_IF_ERROR(write_file(checkpoints.back(), encode_weights(net)));
  }
  RETURN_IF_ERROR(write_file(plan.out, encode_weights(net)));
  for (const std::string& checkpoint : checkpoints) {
    std::error_code ignored;
    std::filesystem::remove(FileName(checkpoint).path(), ignored);
  }
  return curve;
}

}  // namespace dolmen::gomoku::net
