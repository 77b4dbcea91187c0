#pragma once

#include <cstdint>

#include "protocol/gomoku/formats/labels.h"
#include "tools/training/selfplay/selfplay.h"

namespace dolmen::gomoku {

// Plays one game. Its positions are labelled with hindsight, and positions from the trees of its
// searches with a search of half as many nodes. What `searcher` did before has no effect.
LabelledGame label_by_search(Searcher& searcher, const Recipe& recipe, std::uint32_t number);

// Of all the games in the file.
struct LabelTotals {
  std::int64_t games = 0;
  std::int64_t positions = 0;
};

absl::StatusOr<LabelTotals> run_labelling(const SelfplayPlan& plan);

}  // namespace dolmen::gomoku
