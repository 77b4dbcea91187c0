#pragma once

#include "engine/gomoku/prospect.h"
#include "eval/gomoku/score.h"
#include "search/gomoku/depth.h"
#include "search/gomoku/node.h"

// The guesses that make the tree narrow. Each may miss a win, but none can invent one.
namespace dolmen::gomoku {

// What any move from `node` costs in depth.
Depth move_cost(const Node& node);

// Whether the evaluation is so far above beta that the moves need no search.
bool is_futile_to_oppose(const Node& node, Score evaluation);

// Whether the evaluation is so far below alpha that only a win by fours could help.
bool is_hopeless(const Node& node, Score evaluation);

// Whether the moves not yet tried can be left out. Never while all moves so far lose.
bool has_tried_enough(const Node& node);

// How much less deep to search, at first, the next move from `node`, which makes `threat`.
Depth reduction(const Node& node, Threat threat);

}  // namespace dolmen::gomoku
