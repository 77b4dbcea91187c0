#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "engine/gomoku/board.h"
#include "eval/gomoku/tables/tables.h"
#include "protocol/gomoku/formats/selfplay.h"

// Positions as the trainer of the tables sees them: which weights they use, and what those should
// add up to.
namespace dolmen::gomoku {

using WeightIndex = std::uint16_t;
static_assert(table_layout::kCount <= std::numeric_limits<WeightIndex>::max());

struct ValueTerm {
  WeightIndex weight = 0;
  std::uint16_t times = 0;
};

struct ValueSample {
  std::vector<ValueTerm> terms;
  // The chance that the side to move wins, with a draw as half.
  float target = 0;
};

struct MoveSample {
  // The weights of each move to choose from. The search chose the first.
  std::vector<std::array<WeightIndex, 4>> moves;
};

struct Samples {
  std::vector<ValueSample> values;
  std::vector<MoveSample> choices;
};

// They add up to what `TableEvaluator` says.
std::vector<ValueTerm> value_terms(const Board& board);

// `score_share` of a target is the search's score, and the rest the game's result.
Samples samples_of(std::span<const SelfplayGame> games, float score_share);

}  // namespace dolmen::gomoku
