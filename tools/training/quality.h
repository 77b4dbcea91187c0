#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <span>

// The two losses that training minimises.
namespace dolmen::gomoku {

// Means over samples. Zero where there are none.
struct FitQuality {
  std::int64_t positions = 0;
  double value_loss = 0;
  double move_loss = 0;
  // How often the search's move has the one highest priority.
  double move_accuracy = 0;
};

struct ValueLoss {
  float loss = 0;
  // Its derivative by the logit.
  float slope = 0;
};

// The cross-entropy of a logit against a chance.
inline ValueLoss value_loss_of(float logit, float target) {
  return {std::max(logit, 0.0F) + std::log1p(std::exp(-std::abs(logit))) - (target * logit),
          (1 / (1 + std::exp(-logit))) - target};
}

// The cross-entropy of a softmax whose first entry is right. Replaces each logit by its slope.
inline float move_loss_of(std::span<float> logits) {
  const float chosen = logits.front();
  const float highest = std::ranges::max(logits);
  for (float& logit : logits) logit = std::exp(logit - highest);
  const float total = std::accumulate(logits.begin(), logits.end(), 0.0F);
  for (float& share : logits) share /= total;
  logits.front() -= 1;
  return std::log(total) + highest - chosen;
}

inline bool ranks_first_highest(std::span<const float> logits) {
  return std::ranges::all_of(logits.subspan(1), [&](float other) { return other < logits[0]; });
}

}  // namespace dolmen::gomoku
