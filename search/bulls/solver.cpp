#include "search/bulls/solver.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "search/bulls/team.h"

namespace dolmen::bulls {
namespace {

class Solver {
 public:
  Solver(const Game& game, std::span<const Code> candidates, const SolverOptions& options)
      : game_(game),
        candidates_(candidates),
        options_(&options),
        matrix_(game, candidates,
                options.candidates_only ? std::vector(candidates.begin(), candidates.end())
                                        : game.codes()),
        first_symmetry_(game),
        team_(matrix_, options) {}

  Solution run(std::span<const Clue> clues) {
    std::vector<SecretId> all(candidates_.size());
    std::iota(all.begin(), all.end(), 0);
    for (const SecretId secret : all) {
      if (team_.ask_whether_to_stop()) return {};
      matrix_.fill_row(secret);
    }
    const Symmetry symmetry = symmetry_after(clues);
    const int total =
        team_.leader().least_total({all, options_->max_guesses, kImpossible, &symmetry});
    if (team_.is_stopped()) return {};
    if (total >= kImpossible) return {.outcome = Solution::Outcome::kNoStrategy};

    Tree tree = grow_tree(game_, candidates_, {clues.begin(), clues.end()},
                          [&](std::span<const Code> candidates, std::span<const Clue> later_clues) {
                            return best_guess(candidates, later_clues, clues.size());
                          });
    if (team_.is_stopped()) return {};
    return {Solution::Outcome::kSolved, total, std::move(tree)};
  }

 private:
  Symmetry symmetry_after(std::span<const Clue> clues) const {
    Symmetry symmetry = first_symmetry_;
    for (const Clue& clue : clues) symmetry = symmetry.after(clue.guess);
    return symmetry;
  }

  Code best_guess(std::span<const Code> candidates, std::span<const Clue> clues,
                  std::size_t clues_at_root) {
    if (candidates.size() <= 2 || team_.is_stopped()) return candidates.front();
    std::vector<SecretId> secrets;
    for (const Code code : candidates) {
      const auto row = std::ranges::lower_bound(candidates_, code) - candidates_.begin();
      secrets.push_back(static_cast<SecretId>(row));
    }
    int guesses_left = options_->max_guesses;
    for (std::size_t i = clues_at_root; i < clues.size(); ++i) {
      guesses_left = one_fewer(guesses_left);
    }
    const Symmetry symmetry = symmetry_after(clues);
    const Task task = {secrets, guesses_left, kImpossible, &symmetry};
    return matrix_.code_of(team_.leader().best_guess(task));
  }

  Game game_;
  std::span<const Code> candidates_;
  const SolverOptions* options_;
  ScoreMatrix matrix_;
  Symmetry first_symmetry_;
  Team team_;
};

}  // namespace

std::size_t solver_table_bytes(const Game& game, std::size_t candidates, bool candidates_only) {
  // Besides its scores, a guess has its code, its columns, its ratings and places on shortlists.
  constexpr std::size_t kOtherBytesPerGuess = 256;
  const std::size_t guesses = candidates_only ? candidates : game.code_count();
  return (candidates + kOtherBytesPerGuess) * (guesses + kGuessPadding);
}

Solution solve(const Game& game, std::span<const Clue> clues, std::span<const Code> candidates,
               const SolverOptions& options) {
  return Solver(game, candidates, options).run(clues);
}

}  // namespace dolmen::bulls
