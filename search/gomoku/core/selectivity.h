#pragma once

#include <optional>

#include "engine/gomoku/patterns.h"
#include "eval/gomoku/score.h"
#include "search/gomoku/core/depth.h"
#include "search/gomoku/core/hash_table.h"
#include "search/gomoku/core/node.h"

// The guesses that make the tree narrow. Each may miss a win, but none can invent one.
namespace dolmen::gomoku {

// Whether the evaluation, or a win by fours, has the last word.
bool is_at_horizon(const Node& node);

// What the next move from `node`, which makes `threat`, costs in depth.
Depth move_cost(const Node& node, Threat threat);

// Whether the evaluation is so far above beta that the moves need no search.
bool is_futile_to_oppose(const Node& node, Score evaluation);

// Whether the evaluation is so far below alpha that only a win by fours could help.
bool is_hopeless(const Node& node, Score evaluation);

// The score that another move must reach for the hash move not to be singular. Nothing if that is
// not worth finding out.
std::optional<Score> bar_for_singularity(const Node& node, const HashEntry& entry);

// A position without a hash move has not mattered so far, and gets less depth.
Depth reduction_for_novelty(const Node& node);

// Whether the moves not yet tried can be left out, for their number or for the next one's priority.
// Never while all moves so far lose.
bool has_tried_enough(const Node& node);
bool is_too_unlikely(const Node& node, Score shortfall);

// How much less deep to search, at first, the next move from `node`, which makes `threat`.
Depth reduction(const Node& node, Threat threat, Score shortfall);

}  // namespace dolmen::gomoku
