#pragma once

#include <span>
#include <vector>

#include "engine/bulls/code.h"
#include "engine/bulls/game.h"
#include "eval/bulls/guess_cost.h"
#include "search/bulls/effort.h"

// What can be learned from the candidates within an `Effort`: from all of them, or from a sample.
namespace dolmen::bulls {

// The candidates, or as many as there was time and room for.
struct Survey {
  // Ascending. Empty only if no secret fits, and a single code only if no other does.
  std::vector<Code> candidates;
  // If not, they are a sample from all over the range.
  bool is_complete = true;
};

Survey survey_candidates(const Game& game, std::span<const Clue> clues, const Effort& effort,
                         Random& random);

// When no secret fits: the numbers, from 0, of the clues without which one does.
std::vector<int> suspect_clues(const Game& game, std::span<const Clue> clues);

// The feedback that keeps the most candidates, and so gives in only when it must. Some secret must
// fit `clues`.
Feedback most_evasive_feedback(const Game& game, std::span<const Clue> clues, Code guess,
                               const Effort& effort);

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
