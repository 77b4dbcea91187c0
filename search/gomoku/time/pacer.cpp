#include "search/gomoku/time/pacer.h"

#include <algorithm>

#include "search/gomoku/core/parameters.h"

namespace dolmen::gomoku {
namespace {

bool is_win_in_sight(Score score) { return score >= parameters::kWinInSight && !score.is_win(); }

Duration time_for_forced_move(TimeBudget budget, Score score) {
  if (is_win_in_sight(score)) return std::min(budget.maximum, parameters::kMostProvingTime);
  return std::min(budget.target * parameters::kForcedTimePercent / 100,
                  parameters::kMostForcedTime);
}

}  // namespace

bool Pacer::is_enough(const SearchResult& iteration) {
  if (move_is_forced_) {
    // Not from the request: the first search of a process spends a glance on setting up.
    if (!glance_start_) glance_start_ = iteration.elapsed;
    return !budget_ || iteration.score.is_decided() ||
           iteration.elapsed - *glance_start_ >= time_for_forced_move(*budget_, iteration.score);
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
         (is_falling ? parameters::kFallingScoreTimePercent : 0) +
         (is_win_in_sight(iteration.score) ? parameters::kWinInSightTimePercent : 0);
}

}  // namespace dolmen::gomoku
