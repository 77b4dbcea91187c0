#pragma once

#include <functional>
#include <span>

#include "eval/gomoku/weights.h"
#include "tools/training/samples.h"

namespace dolmen::gomoku {

// The cross-entropy of one sample under `logits`. Its gradient is added to `gradient`.
float loss_of(const ValueSample& sample, std::span<const float> logits, std::span<float> gradient);
float loss_of(const MoveSample& sample, std::span<const float> logits, std::span<float> gradient);

// Means over samples. Zero where there are none.
struct FitQuality {
  double value_loss = 0;
  double move_loss = 0;
  // How often the search's move has the one highest priority.
  double move_accuracy = 0;
};

FitQuality quality_of(const Weights& weights, const Samples& samples);

// Starts from zero. The same arguments give the same weights.
Weights fit_weights(Rule rule, const Samples& samples, int steps,
                    const std::function<void(int step)>& on_step = {});

}  // namespace dolmen::gomoku
