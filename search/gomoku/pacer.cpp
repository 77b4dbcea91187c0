#include "search/gomoku/pacer.h"

#include <algorithm>

#include "search/gomoku/parameters.h"

namespace dolmen::gomoku {

bool Pacer::is_enough(const SearchResult& iteration) {
  if (move_is_forced_) {
    return !budget_ || iteration.score.is_decided() ||
           iteration.elapsed >= std::min(budget_->target * parameters::kForcedTimePercent / 100,
                                         parameters::kMostForcedTime);
  }

  const bool same_verdict = iteration.score.is_decided() && iteration.score == previous_score_;
  iterations_decided_ = same_verdict ? iterations_decided_ + 1 : 0;
  if (iterations_decided_ >= parameters::kIterationsAfterDecision) return true;

  const int percent = percent_of_target(iteration);
  score_before_previous_ = previous_score_;
  previous_score_ = iteration.score;
  previous_move_ = iteration.move();
  return budget_ && iteration.elapsed >= budget_->target * percent / 100;
}

int Pacer::percent_of_target(const SearchResult& iteration) {
  unrest_percent_ /= 2;
  if (!previous_move_.is_none() && iteration.move() != previous_move_) {
    unrest_percent_ += parameters::kChangedMoveTimePercent;
  }
  const bool is_falling = score_before_previous_ && !iteration.score.is_decided() &&
                          iteration.score <= *score_before_previous_ - parameters::kFallingScore;
  return parameters::kSettledTimePercent + unrest_percent_ +
         (is_falling ? parameters::kFallingScoreTimePercent : 0);
}

}  // namespace dolmen::gomoku
