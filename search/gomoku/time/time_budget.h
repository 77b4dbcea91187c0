#pragma once

#include <optional>

#include "search/clock.h"
#include "search/gomoku/core/parameters.h"
#include "search/gomoku/core/search_result.h"

namespace dolmen::gomoku {

// The limits that a manager enforces. Either may be absent.
struct TimeControl {
  std::optional<Duration> per_move;
  std::optional<Duration> left_in_match;
  // What the manager adds to the time of each move.
  Duration lag{};
};

// How long one move may take.
struct TimeBudget {
  // What an ordinary move should take. The search scales it by how unsure it is.
  Duration target{};
  // The search stops here whatever its state. Leaves a margin to the manager's limits.
  Duration maximum{};
  // Whether a later move has any use for the time that this one leaves.
  bool is_worth_saving = true;
};

// No budget if there is no limit.
std::optional<TimeBudget> plan_time(const TimeControl& control, int empty_points);

// Decides after each iteration whether another is worth its time: more when the best move changes
// or has close rivals, the score falls or a win is in sight, and for a forced move only enough to
// give it a score.
class Pacer {
 public:
  // `parameters` must outlive this.
  Pacer(std::optional<TimeBudget> budget, bool move_is_forced,
        const Parameters& parameters = kDefaultParameters)
      : parameters_(&parameters), budget_(budget), move_is_forced_(move_is_forced) {}

  // Call once for each finished iteration, in order. `rivals_percent` is the share of its work that
  // went into refuting the other moves.
  bool is_enough(const SearchResult& iteration, int rivals_percent);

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
