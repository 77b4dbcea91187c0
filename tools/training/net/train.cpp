#include "tools/training/net/train.h"

#include <algorithm>
#include <filesystem>
#include <system_error>
#include <utility>

#include "absl/strings/str_format.h"
#include "engine/bytes.h"
#include "eval/gomoku/weights.h"
#include "protocol/gomoku/load_weights.h"
#include "protocol/io/files.h"
#include "protocol/text/text.h"
#include "tools/terminal/progress_line.h"
#include "tools/training/net/float_net.h"

namespace dolmen::gomoku::net {
namespace {

constexpr std::size_t kMostMeasuredInTraining = 50'000;

}  // namespace

std::string checkpoint_name(const Corpus& corpus, const TrainingPlan& plan, int epoch) {
  std::string run = absl::StrCat(code_of(corpus.rule), " ", plan.schedule.epochs, " ",
                                 plan.schedule.first_rate, " ", plan.score_share);
  if (plan.start) run += encode_weights(*plan.start);
  for (const SelfplayGame& game : corpus.training) {
    put<std::uint32_t>(run, checksum_of(encode_game(game)));
  }
  return absl::StrFormat("%s.%08x.epoch%d", plan.out, checksum_of(run), epoch);
}

absl::StatusOr<Curve> train_net(const Corpus& corpus, const TrainingPlan& plan) {
  ProgressLine progress;
  progress.show("replaying the games");
  const Samples training(corpus.training, plan.score_share);
  const Samples held_out(corpus.held_out, plan.score_share);
  if (training.list().empty()) return invalid("the games hold no position to train on");

  const Schedule& schedule = plan.schedule;
  Net net = plan.start ? *plan.start : random_net(corpus.rule);
  Curve curve;
  std::vector<std::string> checkpoints;
  for (int epoch = 1;; ++epoch) {
    curve.push_back({quality_of(net, training.list(), kMostMeasuredInTraining, schedule.threads),
                     quality_of(net, held_out.list(), held_out.list().size(), schedule.threads)});
    curve.back().training.positions = std::ssize(training.list());
    if (epoch > schedule.epochs) break;

    checkpoints.push_back(checkpoint_name(corpus, plan, epoch));
    if (assign(load_net(checkpoints.back()), net).ok()) continue;
    net = train_epoch(net, corpus.rule, training.list(), schedule, epoch, [&](float done) {
      if (!progress.is_due()) return;
      progress.show(absl::StrFormat("epoch %d of %d: %.0f%%; held-out value loss %.4f", epoch,
                                    schedule.epochs, 100 * done, curve.back().held_out.value_loss));
    });
    if (absl::Status status = write_file(checkpoints.back(), encode_weights(net)); !status.ok()) {
      return status;
    }
  }
  if (absl::Status status = write_file(plan.out, encode_weights(net)); !status.ok()) return status;
  for (const std::string& checkpoint : checkpoints) {
    std::error_code ignored;
    std::filesystem::remove(FileName(checkpoint).path(), ignored);
  }
  return curve;
}

}  // namespace dolmen::gomoku::net
