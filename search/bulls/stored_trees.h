#pragma once

#include <vector>

#include "engine/bulls/game.h"
#include "search/bulls/tree.h"

namespace dolmen::bulls {

// The optimal strategy that is built in for `game`, or null.
const Tree* stored_tree(const Game& game);

// How an optimal tree is built in: the guess of each node with three or more candidates, in the
// order of `grow_tree`, as its index among the game's codes. All else follows from the rules.
std::vector<int> pack_tree(const Game& game, const Tree& tree);

}  // namespace dolmen::bulls
