#pragma once

#include <functional>
#include <span>

#include "eval/gomoku/net/net.h"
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

// Measures at most `most` samples, evenly spread.
FitQuality quality_of(const Net& net, std::span<const Sample> samples, std::size_t most,
                      int threads);

}  // namespace dolmen::gomoku::net
