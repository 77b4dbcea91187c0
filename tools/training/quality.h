#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>

// The two losses that training minimises.
namespace dolmen::gomoku {

// Sums over samples, and their means, which are zero where there are none.
struct FitQuality {
  std::int64_t positions = 0;
  // Further positions, for which these stand.
  std::int64_t unmeasured = 0;
  std::int64_t choices = 0;
  std::int64_t right_choices = 0;
  double value_loss_sum = 0;
  double move_loss_sum = 0;

  void add_position(float loss) {
    ++positions;
    value_loss_sum += loss;
  }
  void add_choice(float loss, bool is_right) {
    ++choices;
    right_choices += is_right ? 1 : 0;
    move_loss_sum += loss;
  }
  void operator+=(const FitQuality& other) {
    positions += other.positions;
    choices += other.choices;
    right_choices += other.right_choices;
    value_loss_sum += other.value_loss_sum;
    move_loss_sum += other.move_loss_sum;
  }

  double value_loss() const { return value_loss_sum / std::fmax(positions, 1); }
  double move_loss() const { return move_loss_sum / std::fmax(choices, 1); }
  // How often the search's move has the one highest priority.
  double move_accuracy() const {
    return static_cast<double>(right_choices) / std::fmax(choices, 1);
  }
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

inline constexpr std::array kFirstIsRight = {1.0F};

// The cross-entropy of a softmax against the chances of its first entries. Replaces each logit by
// its slope.
inline float move_loss_of(std::span<float> logits, std::span<const float> chances = kFirstIsRight) {
  const float chosen = std::inner_product(chances.begin(), chances.end(), logits.begin(), 0.0F);
  const float highest = std::ranges::max(logits);
  for (float& logit : logits) logit = std::exp(logit - highest);
  const float total = std::accumulate(logits.begin(), logits.end(), 0.0F);
  for (float& share : logits) share /= total;
  for (std::size_t i = 0; i < chances.size(); ++i) logits[i] -= chances[i];
  return std::log(total) + highest - chosen;
}

inline bool ranks_first_highest(std::span<const float> logits) {
  return std::ranges::all_of(logits.subspan(1), [&](float other) { return other < logits[0]; });
}

}  // namespace dolmen::gomoku
