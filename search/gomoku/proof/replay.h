#pragma once

#include "engine/gomoku/board.h"
#include "engine/gomoku/proof/proof.h"
#include "search/gomoku/core/supervisor.h"

namespace dolmen::gomoku {

// Whether node `id` of `strategy` wins on `board`, where the prover is to move, although it was
// made for another position. This is the verifier's question, answered by the fast board.
bool still_wins(const Strategy& strategy, Strategy::NodeId id, Board& board, NodeMeter& meter);

// The moves that a proof must consider when `threat` is what the prover would do next: all, unless
// that is to make five. They may be forbidden.
PointSet defences_against(const Strategy::Node& threat, const Board& board);

}  // namespace dolmen::gomoku
