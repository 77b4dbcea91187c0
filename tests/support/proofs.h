#pragma once

#include <cstdint>
#include <optional>

#include "engine/gomoku/proof/verifier.h"
#include "search/gomoku/proof/solver.h"

namespace dolmen::gomoku {

// With small tables.
Solution solved(const Position& position, std::uint64_t nodes = 20'000'000,
                bool only_fours = false);

// The first, in any of its strategies.
std::optional<Gap> gap_in(const Proof& proof);

// Black wins by threes and fours, under every rule but renju, and not by fours alone.
Position win_by_threats(Rule rule);

}  // namespace dolmen::gomoku
