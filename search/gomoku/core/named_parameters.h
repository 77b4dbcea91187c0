#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <variant>

#include "search/gomoku/core/parameters.h"

// The search's parameters as whole numbers with names, for whoever lists, sets or tunes them.
namespace dolmen::gomoku {

// What a parameter bears on: the tree, the use of a clock, or something that no match measures.
enum class Concern : std::uint8_t { kTree, kTime, kOther };

struct NamedParameter {
  std::string_view name;
  std::variant<int Parameters::*, Score Parameters::*, Depth Parameters::*,
               Milliseconds Parameters::*>
      member;
  // The search is sound with any values within these.
  int lowest = 0;
  int highest = 0;
  // A change that is guessed to be worth a few Elo.
  int step = 1;
  Concern concern = Concern::kTree;

  int value_in(const Parameters& parameters) const;
  void set(Parameters& parameters, int value) const;
  // Such as "1/16 ply". Empty for a plain number.
  std::string_view unit() const;
};

#define DOLMEN_NAMED(member, ...) {#member, &Parameters::member, __VA_ARGS__}
inline constexpr auto kNamedParameters = std::to_array<NamedParameter>({
    DOLMEN_NAMED(quiet_move_cost, 8, 32, 2, Concern::kTree),
    DOLMEN_NAMED(three_cost, 4, 32, 3, Concern::kTree),
    DOLMEN_NAMED(four_cost, 4, 32, 4, Concern::kTree),
    DOLMEN_NAMED(four_three_reply_cost, 0, 32, 4, Concern::kTree),
    DOLMEN_NAMED(three_reply_cost, 0, 32, 3, Concern::kTree),
    DOLMEN_NAMED(counter_four_cost, 0, 32, 5, Concern::kTree),
    DOLMEN_NAMED(threat_grace, 0, 64, 7, Concern::kTree),
    DOLMEN_NAMED(pressing_score, 0, 2000, 100, Concern::kTree),
    DOLMEN_NAMED(pressing_quiet_cost, 0, 128, 16, Concern::kTree),
    DOLMEN_NAMED(damping_knee, 100, 2000, 150, Concern::kTree),
    DOLMEN_NAMED(damping, 1, 32, 3, Concern::kTree),
    DOLMEN_NAMED(last_move_correction, 0, 400, 45, Concern::kTree),
    DOLMEN_NAMED(own_move_correction, 0, 400, 30, Concern::kTree),
    DOLMEN_NAMED(excess_trust_percent, 0, 100, 20, Concern::kTree),
    DOLMEN_NAMED(hash_depth_slack, 0, 32, 6, Concern::kTree),
    DOLMEN_NAMED(first_aspiration_depth, 1, 20, 2, Concern::kTree),
    DOLMEN_NAMED(aspiration_margin, 4, 300, 14, Concern::kTree),
    DOLMEN_NAMED(max_aspiration_margin, 100, 4000, 200, Concern::kTree),
    DOLMEN_NAMED(futility_margin, 0, 400, 22, Concern::kTree),
    DOLMEN_NAMED(futility_margin_per_ply, 5, 200, 10, Concern::kTree),
    DOLMEN_NAMED(futility_margin_per_square_ply, 0, 20, 2, Concern::kTree),
    DOLMEN_NAMED(futility_improving_relief, 0, 200, 16, Concern::kTree),
    DOLMEN_NAMED(futility_threat_margin, 0, 800, 70, Concern::kTree),
    DOLMEN_NAMED(razor_depth, 0, 240, 40, Concern::kTree),
    DOLMEN_NAMED(razor_margin, 0, 600, 45, Concern::kTree),
    DOLMEN_NAMED(razor_margin_per_ply, 10, 500, 45, Concern::kTree),
    DOLMEN_NAMED(singular_depth, 48, 2000, 40, Concern::kTree),
    DOLMEN_NAMED(singular_entry_slack, 0, 128, 10, Concern::kTree),
    DOLMEN_NAMED(singular_margin, 0, 200, 14, Concern::kTree),
    DOLMEN_NAMED(singular_margin_per_ply, 0, 40, 2, Concern::kTree),
    DOLMEN_NAMED(singular_extension, 0, 24, 6, Concern::kTree),
    DOLMEN_NAMED(novelty_depth, 32, 240, 30, Concern::kTree),
    DOLMEN_NAMED(novelty_reduction, 0, 32, 7, Concern::kTree),
    DOLMEN_NAMED(moves_base, 1, 1000, 55, Concern::kTree),
    DOLMEN_NAMED(moves_per_ply, 0, 500, 32, Concern::kTree),
    DOLMEN_NAMED(moves_per_square_ply, 0, 100, 9, Concern::kTree),
    DOLMEN_NAMED(improving_moves_percent, 0, 300, 40, Concern::kTree),
    DOLMEN_NAMED(cut_node_moves_percent, 10, 200, 15, Concern::kTree),
    DOLMEN_NAMED(lagging_margin, 0, 2000, 40, Concern::kTree),
    DOLMEN_NAMED(lagging_margin_per_ply, 0, 400, 20, Concern::kTree),
    DOLMEN_NAMED(max_shortfall, 200, 4000, 300, Concern::kTree),
    DOLMEN_NAMED(unlikely_shortfall, 0, 2000, 140, Concern::kTree),
    DOLMEN_NAMED(unlikely_shortfall_per_ply, 0, 800, 70, Concern::kTree),
    DOLMEN_NAMED(exact_win_plies, 0, 15, 2, Concern::kOther),
    DOLMEN_NAMED(reduction_percent, 0, 200, 16, Concern::kTree),
    DOLMEN_NAMED(reduction_per_logit, 0, 40, 3, Concern::kTree),
    DOLMEN_NAMED(base_relief, -32, 64, 7, Concern::kTree),
    DOLMEN_NAMED(cut_node_reduction, 0, 48, 7, Concern::kTree),
    DOLMEN_NAMED(root_relief, 0, 48, 8, Concern::kTree),
    DOLMEN_NAMED(hash_rival_reduction, 0, 32, 6, Concern::kTree),
    DOLMEN_NAMED(improving_relief, 0, 48, 7, Concern::kTree),
    DOLMEN_NAMED(threat_relief, 0, 48, 6, Concern::kTree),
    DOLMEN_NAMED(delaying_four_reduction, 0, 96, 15, Concern::kTree),
    DOLMEN_NAMED(hindsight_reduction, 1, 96, 8, Concern::kTree),
    DOLMEN_NAMED(hindsight_margin, -400, 400, 40, Concern::kTree),
    DOLMEN_NAMED(hindsight_relief, 0, 16, 6, Concern::kTree),
    DOLMEN_NAMED(history_limit, 4, 4000, 170, Concern::kTree),
    DOLMEN_NAMED(history_bonus_per_ply, 0, 200, 14, Concern::kTree),
    DOLMEN_NAMED(look_ahead_depth, 0, 2000, 12, Concern::kTree),
    DOLMEN_NAMED(look_ahead_cut_relief, 0, 96, 12, Concern::kTree),
    DOLMEN_NAMED(early_fours_depth, 0, 2000, 16, Concern::kTree),
    DOLMEN_NAMED(max_fours, 1, 40, 3, Concern::kTree),
    DOLMEN_NAMED(four_chain_line_reach, 0, 8, 1, Concern::kTree),
    DOLMEN_NAMED(four_chain_radius, 0, 6, 1, Concern::kTree),
    DOLMEN_NAMED(teamwork_depth, 0, 2000, 16, Concern::kOther),
    DOLMEN_NAMED(settled_time_percent, 10, 200, 10, Concern::kTime),
    DOLMEN_NAMED(rivals_time_percent, 0, 400, 25, Concern::kTime),
    DOLMEN_NAMED(changed_move_time_percent, 0, 200, 15, Concern::kTime),
    DOLMEN_NAMED(falling_score_time_percent, 0, 200, 15, Concern::kTime),
    DOLMEN_NAMED(falling_score, 1, 300, 12, Concern::kTime),
    DOLMEN_NAMED(spare_time_percent, 100, 500, 40, Concern::kTime),
    DOLMEN_NAMED(forced_time_percent, 0, 100, 5, Concern::kTime),
    DOLMEN_NAMED(most_forced_time, 0, 500, 8, Concern::kTime),
    DOLMEN_NAMED(win_in_sight, 100, 2000, 70, Concern::kTime),
    DOLMEN_NAMED(win_in_sight_time_percent, 0, 200, 15, Concern::kTime),
    DOLMEN_NAMED(most_proving_time, 0, 2000, 50, Concern::kTime),
    DOLMEN_NAMED(iterations_after_decision, 1, 30, 2, Concern::kOther),
});
#undef DOLMEN_NAMED

static_assert(sizeof(Parameters) == kNamedParameters.size() * sizeof(int),
              "each member of Parameters needs a row above");

// Null if there is none.
const NamedParameter* parameter_named(std::string_view name);

}  // namespace dolmen::gomoku
