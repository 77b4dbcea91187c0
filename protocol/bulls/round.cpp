#include "protocol/bulls/round.h"

#include <algorithm>

#include "engine/bulls/candidate_walk.h"
#include "search/bulls/survey.h"

namespace dolmen::bulls {

std::optional<int> Round::winning_try() const {
  const auto win = std::ranges::find(clues, variant.game().win(), &Clue::feedback);
  if (win == clues.end()) return std::nullopt;
  return static_cast<int>(win - clues.begin()) + 1;
}

Feedback Host::answer(Code guess, const Effort& effort) {
  const Game& game = round.variant.game();
  const Feedback feedback =
      secret ? game.score(guess, *secret) : most_evasive_feedback(game, round.clues, guess, effort);
  round.clues.push_back({guess, feedback});
  return feedback;
}

Code Host::reveal() const {
  return secret ? *secret : first_candidates(round.variant.game(), round.clues, 1).front();
}

Code random_secret(const Game& game, Random& random) {
  return game.code_at(random_below(game.code_count(), random));
}

}  // namespace dolmen::bulls
