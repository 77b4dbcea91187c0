#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "eval/gomoku/net/net.h"
#include "tools/training/lessons.h"
#include "tools/training/net/samples.h"
#include "tools/training/quality.h"

namespace dolmen::gomoku::net {

struct Schedule {
  int epochs = 4;
  // Of Adam. It falls evenly to zero over all epochs.
  float first_rate = 0.008F;
  int threads = 1;
};

// One pass over the samples, in an order that `epoch` (from 1) decides. It takes nothing from
// earlier epochs but `start`, so a net file is a whole checkpoint. `on_progress` may be empty.
Net train_epoch(const Net& start, Rule rule, std::span<const Sample> samples,
                const Schedule& schedule, int epoch,
                const std::function<void(float share_done)>& on_progress = {});

struct TrainingPlan {
  // Without one, training starts from random weights.
  std::optional<Net> start;
  Schedule schedule;
  float score_share = kNetScoreShare;
  std::string out;
};

struct EpochQuality {
  FitQuality training;
  FitQuality held_out;
};

// The quality before the first epoch, and after each.
using Curve = std::vector<EpochQuality>;

// Writes the net to `plan.out`. Until then each epoch leaves a checkpoint beside that file, and a
// run with the same games and plan goes on from those.
absl::StatusOr<Curve> train_net(const Corpus& corpus, const TrainingPlan& plan);

// Where a run keeps the net of an epoch.
std::string checkpoint_name(const Corpus& corpus, const TrainingPlan& plan, int epoch);

}  // namespace dolmen::gomoku::net
