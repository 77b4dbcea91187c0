#pragma once

#include <vector>

#include "engine/gomoku/position.h"

namespace dolmen::gomoku {

// Undecided positions of every rule, from Dolmen's own games.
std::vector<Position> bench_positions();

}  // namespace dolmen::gomoku
