#pragma once

#include <vector>

#include "engine/gomoku/position.h"
#include "eval/gomoku/weights.h"

namespace dolmen::gomoku {

struct MoveWeight {
  Point move;
  // The chance, before any search, that it is the best move.
  double weight = 0;
};

// The moves that the search would consider first, heaviest first. Their weights sum to 1.
std::vector<MoveWeight> weigh_moves(const Position& position, const Weights& weights);

}  // namespace dolmen::gomoku
