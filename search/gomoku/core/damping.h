#pragma once

#include "eval/gomoku/score.h"
#include "search/gomoku/core/parameters.h"

// Between two positions that both look won, the evaluation's difference is mostly noise. Taken at
// face value it prunes the lines that lead to a proof, so the search damps it.
namespace dolmen::gomoku {

// Scales what lies beyond the knee. A proof stays as it is.
constexpr Score scaled_beyond_knee(Score score, int numerator, int denominator) {
  const int excess = (score.magnitude() - parameters::kDampingKnee).units();
  if (excess <= 0 || score.is_decided()) return score;
  const Score magnitude =
      Score::estimate(parameters::kDampingKnee.units() + (excess * numerator / denominator));
  return score < Score() ? -magnitude : magnitude;
}

constexpr Score damped(Score score) { return scaled_beyond_knee(score, 1, parameters::kDamping); }
constexpr Score undamped(Score score) { return scaled_beyond_knee(score, parameters::kDamping, 1); }

}  // namespace dolmen::gomoku
