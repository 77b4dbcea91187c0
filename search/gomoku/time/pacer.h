#pragma once

#include <optional>

#include "engine/gomoku/point.h"
#include "eval/gomoku/score.h"
#include "search/gomoku/core/parameters.h"
#include "search/gomoku/core/search_result.h"
#include "search/gomoku/time/time_budget.h"

namespace dolmen::gomoku {

// Decides after each iteration whether another is worth its time: more when the best move changes,
// the score falls or a win is in sight, and for a forced move only enough to give it a score.
class Pacer {
 public:
  // `parameters` must outlive this.
  Pacer(std::optional<TimeBudget> budget, bool move_is_forced,
        const Parameters& parameters = kDefaultParameters)
      : parameters_(&parameters), budget_(budget), move_is_forced_(move_is_forced) {}

  // Call once for each finished iteration, in order.
  bool is_enough(const SearchResult& iteration);

 private:
  bool is_win_in_sight(Score score) const;
  Duration time_for_forced_move(TimeBudget budget, Score score) const;
  int percent_of_target(const SearchResult& iteration);

  const Parameters* parameters_;
  std::optional<TimeBudget> budget_;
  bool move_is_forced_;
  std::optional<Duration> glance_start_;
  Point previous_move_;
  // Scores swing from one ply to the next, so each is compared with the last but one.
  std::optional<Score> previous_score_;
  std::optional<Score> score_before_previous_;
  int unrest_percent_ = 0;
  int iterations_decided_ = 0;
};

}  // namespace dolmen::gomoku
