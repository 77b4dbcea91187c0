#pragma once

#include <vector>

#include "tools/match/standings.h"

namespace dolmen::gomoku {

// For each engine, the lowest number in its group: the engines that games connect it with.
std::vector<int> groups_of(const Standings& standings);

// The Elo ratings that best explain the results, by Bradley and Terry's model. Each group has a
// mean of 0.
std::vector<double> ratings_of(const Standings& standings);

}  // namespace dolmen::gomoku
