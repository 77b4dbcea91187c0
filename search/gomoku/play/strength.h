#pragma once

#include <cstdint>

#include "engine/gomoku/position.h"
#include "search/gomoku/core/searcher.h"

namespace dolmen::gomoku {

inline constexpr int kFullStrength = 100;

// A move of a player whose `strength` goes from 0, who moves at random, to `kFullStrength`. The
// score is the true one of that move, as far as the search saw. `seed` decides all chance.
SearchResult move_at_strength(int strength, Searcher& searcher, const Position& position,
                              Limits limits, std::uint64_t seed);

}  // namespace dolmen::gomoku
