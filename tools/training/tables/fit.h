#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <vector>

#include "engine/gomoku/board.h"
#include "eval/gomoku/tables/tables.h"
#include "tools/training/corpus.h"
#include "tools/training/quality.h"

// The trainer of the tables. It sees a position as the weights that it uses, and what those should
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
Samples samples_of(std::span<const TrainingGame> games, float score_share);

// The cross-entropy of one sample under `logits`. Its gradient is added to `gradient`.
float loss_of(const ValueSample& sample, std::span<const float> logits, std::span<float> gradient);
float loss_of(const MoveSample& sample, std::span<const float> logits, std::span<float> gradient);

FitQuality quality_of(const Tables& weights, const Samples& samples);

// Starts from zero. The same arguments give the same weights.
Tables fit_tables(Rule rule, const Samples& samples, int steps,
                  const std::function<void(int step)>& on_step = {});

}  // namespace dolmen::gomoku
