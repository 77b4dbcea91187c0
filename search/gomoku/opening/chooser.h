#pragma once

#include <cstdint>
#include <vector>

#include "engine/gomoku/opening_rule.h"
#include "search/gomoku/core/searcher.h"

namespace dolmen::gomoku {

struct OpeningChoice {
  OpeningRule::Option option;
  // Its line begins with the option's stones, and its score is for the colour that was to move.
  SearchResult search;

  std::vector<Point> stones() const {
    return {search.line.begin(), search.line.begin() + option.stones};
  }
};

// Acts for whoever is next in an opening that is not over. It takes a colour that stands better,
// and makes an offer as even as the search can tell. `seed` varies the offers.
OpeningChoice choose_opening(Searcher& searcher, const Position& position,
                             const OpeningRule& opening, const Limits& limits, std::uint64_t seed);

}  // namespace dolmen::gomoku
