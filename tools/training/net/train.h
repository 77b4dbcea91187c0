#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "tools/training/corpus.h"
#include "tools/training/net/epoch.h"

namespace dolmen::gomoku::net {

struct TrainingPlan {
  // Without one, training starts from random weights.
  std::optional<Net> start;
  Schedule schedule;
  float score_share = 0.9F;
  std::string out;
};

struct EpochQuality {
  // Measured on part of the positions, but counts them all.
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
