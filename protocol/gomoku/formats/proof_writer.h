#pragma once

#include <string>

#include "engine/gomoku/proof/proof.h"

namespace dolmen::gomoku {

inline constexpr int kProofFormatVersion = 1;

// An SGF game tree for each strategy.
std::string format_proof(const Proof& proof);

}  // namespace dolmen::gomoku
