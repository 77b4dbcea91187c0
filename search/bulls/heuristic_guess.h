#pragma once

#include "engine/bulls/game.h"
#include "eval/bulls/guess_cost.h"
#include "search/bulls/effort.h"
#include "search/bulls/survey.h"

namespace dolmen::bulls {

struct HeuristicGuess {
  Code guess;
  // Whether every guess was judged against every candidate, and not samples of them.
  bool is_exhaustive = true;
};

// The guess of least cost. Ties go to a candidate, and then to the lowest code. The survey must not
// be empty.
HeuristicGuess heuristic_guess(const Game& game, const Survey& survey, Heuristic heuristic,
                               bool candidates_only, const Effort& effort, Random& random);

}  // namespace dolmen::bulls
