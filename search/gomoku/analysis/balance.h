#pragma once

#include "search/gomoku/analysis/allowance.h"

namespace dolmen::gomoku {

// The move whose score is nearest to `target`, found with one `parts`-th of what is left.
// `position` must have an empty point.
SearchResult most_even_move(Allowance& allowance, const Position& position, Score target = {},
                            int parts = 1);

// A move and a reply, which begin the line, after which the score is nearest to `target`. There is
// no reply if the move ends the game.
SearchResult most_even_pair(Allowance& allowance, const Position& position, Score target);

}  // namespace dolmen::gomoku
