#pragma once

#include <cstdint>
#include <vector>

#include "engine/gomoku/position.h"
#include "search/gomoku/core/search_limits.h"
#include "search/gomoku/core/search_result.h"
#include "search/gomoku/core/searcher.h"

namespace dolmen::gomoku {

struct Swap2Decision {
  // The stones to place, in order. None means "swap": take Black.
  std::vector<Point> stones;
  // The search behind the decision. Its line begins with the stones, and its score is for the
  // colour that was to move.
  SearchResult search;
};

// Decides one step of the swap2 opening. `position` holds 0, 3 or 5 stones, played in turn.
// An offer of stones is made as even as the search can tell. `seed` varies the first offer.
Swap2Decision decide_swap2(Searcher& searcher, const Position& position, const Limits& limits,
                           std::uint64_t seed);

}  // namespace dolmen::gomoku
