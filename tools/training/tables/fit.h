#pragma once

#include <functional>
#include <span>

#include "eval/gomoku/tables/tables.h"
#include "tools/training/quality.h"
#include "tools/training/tables/samples.h"

namespace dolmen::gomoku {

// The cross-entropy of one sample under `logits`. Its gradient is added to `gradient`.
float loss_of(const ValueSample& sample, std::span<const float> logits, std::span<float> gradient);
float loss_of(const MoveSample& sample, std::span<const float> logits, std::span<float> gradient);

FitQuality quality_of(const Tables& weights, const Samples& samples);

// Starts from zero. The same arguments give the same weights.
Tables fit_tables(Rule rule, const Samples& samples, int steps,
                  const std::function<void(int step)>& on_step = {});

}  // namespace dolmen::gomoku
