#include "search/gomoku/time/time_budget.h"

#include <algorithm>

#include "search/clock.h"

namespace dolmen::gomoku {
namespace {

using namespace std::chrono_literals;

// Even a move played at once costs something, and a game can fill the board.
constexpr Duration kReservePerMove = 2ms;
// Games are decided early, so each move takes a fixed share of what is left.
constexpr int kMovesToShareTime = 18;
constexpr int kMostTargetsPerMove = 4;

TimeBudget for_one_move(Duration limit) {
  const Duration maximum = without_margin(limit);
  // Time saved here is lost, but an iteration begun later than this would seldom end.
  return {.target = maximum * 4 / 5, .maximum = maximum};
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
    budget->target = std::min(budget->target, share.target);
    budget->maximum = std::min(budget->maximum, share.maximum);
  }
  return budget;
}

}  // namespace dolmen::gomoku
