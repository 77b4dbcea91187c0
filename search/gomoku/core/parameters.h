#pragma once

#include <chrono>

#include "eval/gomoku/score.h"
#include "search/gomoku/core/depth.h"

namespace dolmen::gomoku {

using Milliseconds = std::chrono::duration<int, std::milli>;

// Every tunable number of the search. Each `Searcher` has its own. named_parameters.h gives each
// its range.
//
// An Elo figure is what the search loses without that heuristic, give or take 17 or less. See
// docs/tuning.md for the method. The threat grace, the correction after one's own move and the
// three terms for an improving evaluation show no gain one by one, but 15 Elo together (-11 to 40).
struct Parameters {
  // What a move costs in depth. The fewer the choices, the cheaper: a block of a four is free.
  Depth quiet_move_cost = 1.125_plies;
  Depth three_cost = 1.0625_plies;
  Depth four_cost = 1.0_plies;
  Depth four_three_reply_cost = 0.375_plies;
  Depth three_reply_cost = 0.3125_plies;
  Depth counter_four_cost = 0.5625_plies;
  // A threat is still answered this far beyond the horizon.
  Depth threat_grace = 0.8125_plies;

  // A side that is this far ahead needs threats to finish, so its quiet moves cost more. It gains
  // no Elo, but wins are proved sooner. The other side keeps all its fours: a search that leaves
  // them out steers into the very positions where one starts a winning attack.
  Score pressing_score{500};
  Depth pressing_quiet_cost = 3.0_plies;

  // Beyond the knee, an evaluation counts this many times less. All margins apply after that.
  // It gains no Elo (-7), but wins are proved sooner.
  Score damping_knee{552};
  int damping = 10;

  // The most that `Corrections` add to an evaluation.
  Score last_move_correction{122};  // 15 Elo.
  Score own_move_correction{49};

  // An evaluation that ends a node above beta is believed for this share of its excess. 17 Elo in
  // reverse futility, and 9 at the horizon.
  int excess_trust_percent = 53;

  // An entry of the hash table answers for a search that is this much deeper. 5 Elo.
  Depth hash_depth_slack = 0.625_plies;

  // Aspiration windows. 22 Elo.
  int first_aspiration_depth = 5;
  Score aspiration_margin{21};
  Score max_aspiration_margin{1000};

  // Reverse futility: a position this far above beta is taken to stay there. 35 Elo.
  Score futility_margin{24};
  Score futility_margin_per_ply{47};
  Score futility_margin_per_square_ply{3};  // 7 Elo.
  Score futility_improving_relief{22};
  Score futility_threat_margin{154};

  // Razoring: a position this far below alpha is worth only a look for a win by fours. 3 Elo.
  Depth razor_depth = 7.75_plies;
  Score razor_margin{90};
  Score razor_margin_per_ply{134};

  // Singular extension: a hash move that beats all others by a margin costs less depth. 7 Elo.
  Depth singular_depth = 9.9375_plies;
  Depth singular_entry_slack = 3.0_plies;
  Score singular_margin{32};
  Score singular_margin_per_ply{3};
  Depth singular_extension = 0.75_plies;

  // A position that has no hash move. 8 Elo.
  Depth novelty_depth = 4.4375_plies;
  Depth novelty_reduction = 0.5_plies;

  // Move-count pruning, in hundredths of a move. 62 Elo.
  int moves_base = 106;
  int moves_per_ply = 53;
  int moves_per_square_ply = 13;
  int improving_moves_percent = 60;
  int cut_node_moves_percent = 70;  // 8 Elo.
  // A side that is not threatened, and lies this far below alpha, gets half the moves. 7 Elo.
  Score lagging_margin{80};
  Score lagging_margin_per_ply{40};

  // Pruning by how far a move's priority lies below the highest. 3 Elo.
  // No move is taken to lie lower than this, so that depth makes up for the policy's blind spots.
  Score max_shortfall{1191};
  Score unlikely_shortfall{760};
  Score unlikely_shortfall_per_ply{256};

  // Once a win this near the root is known, no move that might win faster is pruned or reduced.
  int exact_win_plies = 9;

  // Late-move reductions: ln(depth) * ln(rank) * percent / 100 plies, then the adjustments.
  int reduction_percent = 60;                // 51 Elo.
  Depth reduction_per_logit = 0.5625_plies;  // 37 Elo.
  Depth base_relief = 1.25_plies;
  Depth cut_node_reduction = 1.125_plies;  // 15 Elo.
  Depth root_relief = 0.875_plies;         // 9 Elo.
  // For the rivals of a move that has been the best before. 10 Elo.
  Depth hash_rival_reduction = 0.5625_plies;
  Depth improving_relief = 1.0625_plies;
  Depth threat_relief = 0.4375_plies;  // 13 Elo.
  // A four played against a threat mostly just delays the answer. 21 Elo.
  Depth delaying_four_reduction = 2.125_plies;
  // A move that was reduced by this much, and turns out to cost less than the margin in the
  // evaluation, gets some depth back. 7 Elo.
  Depth hindsight_reduction = 1.5_plies;
  Score hindsight_margin{40};
  Depth hindsight_relief = 0.8125_plies;

  // Move ordering, on the scale of `Evaluator::prioritise`.
  int history_limit = 500;
  int history_bonus_per_ply = 39;  // 28 Elo.
  // With less depth left, trying a move costs little more than having the net look ahead at it.
  // 36 Elo, at equal nodes.
  Depth look_ahead_depth = 3.75_plies;
  // The order matters most where one good move is enough.
  Depth look_ahead_cut_relief = 1.125_plies;

  // The search for a win by fours, at the horizon and in new positions with this much depth left.
  Depth early_fours_depth = 0.0_plies;
  int max_fours = 18;
  int four_chain_line_reach = 5;
  int four_chain_radius = 2;

  // With this much depth left, a thread puts off the moves that another is searching. That gains
  // two threads 26 Elo (8 to 45).
  Depth teamwork_depth = 3.0_plies;

  // Time: the share of the target that a move may use, in percent.
  int settled_time_percent = 24;
  int rivals_time_percent = 110;
  int changed_move_time_percent = 40;
  int falling_score_time_percent = 50;
  Score falling_score{40};
  // Scales all of those where time that is saved is lost. 21 Elo, for a fifth more time.
  int spare_time_percent = 200;
  int forced_time_percent = 15;
  Milliseconds most_forced_time{25};
  // Time spent on proving a win comes back, since the moves that follow a proof are quick.
  Score win_in_sight{400};
  int win_in_sight_time_percent = 55;
  Milliseconds most_proving_time{200};
  // Once the game is decided, this many more iterations look for a better distance.
  int iterations_after_decision = 6;

  friend bool operator==(const Parameters&, const Parameters&) = default;
};

inline constexpr Parameters kDefaultParameters;

}  // namespace dolmen::gomoku
