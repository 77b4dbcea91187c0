#include "search/gomoku/time/time_budget.h"

#include <algorithm>

namespace dolmen::gomoku {
namespace {

using namespace std::chrono_literals;

// Even a move played at once costs something, and a game can fill the board.
constexpr Duration kReservePerMove = 2ms;
// Games are decided early, so each move takes a fixed share of what is left.
constexpr int kMovesToShareTime = 21;
constexpr int kMostTargetsPerMove = 4;

TimeBudget for_one_move(Duration limit) {
  const Duration maximum = without_margin(limit);
  return {.target = maximum * 19 / 20, .maximum = maximum, .is_worth_saving = false};
}

TimeBudget share_of_match(Duration left, Duration lag, int empty_points) {
  const int own_moves = (empty_points + 1) / 2;
  const Duration reserve = (2 * kTimeMargin) + (own_moves * (kReservePerMove + lag));
  const Duration spendable = std::max(left - reserve, Duration::zero());
  const Duration target = spendable / std::clamp(own_moves, 2, kMovesToShareTime);
  return {.target = target, .maximum = std::min(target * kMostTargetsPerMove, spendable / 2)};
}

}  // namespace

std::optional<TimeBudget> plan_time(const TimeControl& control, int empty_points) {
  std::optional<TimeBudget> budget;
  if (control.per_move) budget = for_one_move(*control.per_move);
  if (control.left_in_match) {
    const TimeBudget share = share_of_match(*control.left_in_match, control.lag, empty_points);
    if (!budget) return share;
    budget->is_worth_saving = share.target < budget->maximum;
    budget->target = std::min(budget->target, share.target);
    budget->maximum = std::min(budget->maximum, share.maximum);
  }
  return budget;
}

bool Pacer::is_win_in_sight(Score score) const {
  return score >= parameters_->win_in_sight && !score.is_win();
}

Duration Pacer::time_for_forced_move(TimeBudget budget, Score score) const {
  if (is_win_in_sight(score)) {
    return std::min<Duration>(budget.maximum, parameters_->most_proving_time);
  }
  return std::min<Duration>(budget.target * parameters_->forced_time_percent / 100,
                            parameters_->most_forced_time);
}

bool Pacer::is_enough(const SearchResult& iteration, int rivals_percent) {
  if (move_is_forced_) {
    // Not from the request: the first search of a process spends a glance on setting up.
    if (!glance_start_) glance_start_ = iteration.elapsed;
    return !budget_ || iteration.score.is_decided() ||
           iteration.elapsed - *glance_start_ >= time_for_forced_move(*budget_, iteration.score);
  }

  const bool same_verdict = iteration.score.is_decided() && iteration.score == previous_score_;
  iterations_decided_ = same_verdict ? iterations_decided_ + 1 : 0;
  if (iterations_decided_ >= parameters_->iterations_after_decision) return true;

  const int percent =
      percent_of_target(iteration) + (parameters_->rivals_time_percent * rivals_percent / 100);
  score_before_previous_ = previous_score_;
  previous_score_ = iteration.score;
  previous_move_ = iteration.move();
  if (!budget_) return false;
  const int generosity = budget_->is_worth_saving ? 100 : parameters_->spare_time_percent;
  return iteration.elapsed >= budget_->target * percent / 100 * generosity / 100;
}

int Pacer::percent_of_target(const SearchResult& iteration) {
  unrest_percent_ /= 2;
  if (!previous_move_.is_none() && iteration.move() != previous_move_) {
    unrest_percent_ += parameters_->changed_move_time_percent;
  }
  const bool is_falling = score_before_previous_ && !iteration.score.is_decided() &&
                          iteration.score <= *score_before_previous_ - parameters_->falling_score;
  return parameters_->settled_time_percent + unrest_percent_ +
         (is_falling ? parameters_->falling_score_time_percent : 0) +
         (is_win_in_sight(iteration.score) ? parameters_->win_in_sight_time_percent : 0);
}

}  // namespace dolmen::gomoku
