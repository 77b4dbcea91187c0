#pragma once

#include <cstddef>
#include <optional>

#include "engine/gomoku/proof/proof.h"
#include "search/gomoku/proof/adviser.h"

namespace dolmen::gomoku {

inline constexpr std::size_t kMaxBranches = 4'000'000;

// Writes down the adviser's moves for `prover`, who must be able to reach `goal`, against every
// defence. Nothing if time runs out, or the strategy would pass `kMaxBranches`.
std::optional<Strategy> build_strategy(const Position& start, Colour prover, Goal goal,
                                       Adviser& adviser);

}  // namespace dolmen::gomoku
