#include "search/bulls/solver.h"

#include <algorithm>
#include <atomic>
#include <deque>
#include <future>
#include <numeric>
#include <optional>
#include <vector>

#include "search/bulls/prover.h"

namespace dolmen::bulls {
namespace {

// A task is shared among threads if it is large, and has guesses enough to keep all busy.
constexpr std::size_t kSmallestSharedSet = 100;
constexpr std::size_t kFewestSharedGuesses = 8;

void lower_to(std::atomic<int>& value, int other) {
  int seen = value;
  while (other < seen && !value.compare_exchange_weak(seen, other)) {
  }
}

class Solver {
 public:
  Solver(const Game& game, std::span<const Code> candidates, const SolverOptions& options)
      : game_(game),
        candidates_(candidates),
        options_(&options),
        matrix_(game, candidates,
                options.candidates_only ? std::vector(candidates.begin(), candidates.end())
                                        : game.codes()),
        first_symmetry_(game) {
    const std::size_t memo_bytes = options.memo_bytes / options.threads;
    provers_.emplace_back(matrix_, options.candidates_only, memo_bytes,
                          [this] { return leader_must_stop(); });
    for (int i = 1; i < options.threads; ++i) {
      provers_.emplace_back(matrix_, options.candidates_only, memo_bytes,
                            [this] { return is_stopped_.load(std::memory_order_relaxed); });
    }
    if (options.threads > 1) leader().set_delegate([this](const Task& t) { return share(t); });
  }

  Solution run(std::span<const Clue> clues) {
    std::vector<SecretId> all(candidates_.size());
    std::iota(all.begin(), all.end(), 0);
    for (const SecretId secret : all) {
      if (leader_must_stop()) return {};
      matrix_.fill_row(secret);
    }
    const Symmetry symmetry = symmetry_after(clues);
    const int total = leader().least_total({all, options_->max_guesses, kImpossible, &symmetry});
    if (is_stopped_) return {};
    if (total >= kImpossible) return {.outcome = Solution::Outcome::kNoStrategy};

    Tree tree = grow_tree(game_, candidates_, {clues.begin(), clues.end()},
                          [&](std::span<const Code> candidates, std::span<const Clue> later_clues) {
                            return best_guess(candidates, later_clues, clues.size());
                          });
    if (is_stopped_) return {};
    return {Solution::Outcome::kSolved, total, std::move(tree)};
  }

 private:
  Prover& leader() { return provers_.front(); }

  bool leader_must_stop() {
    if (options_->should_stop && options_->should_stop()) is_stopped_ = true;
    return is_stopped_.load(std::memory_order_relaxed);
  }

  Symmetry symmetry_after(std::span<const Clue> clues) const {
    Symmetry symmetry = first_symmetry_;
    for (const Clue& clue : clues) symmetry = symmetry.after(clue.guess);
    return symmetry;
  }

  Code best_guess(std::span<const Code> candidates, std::span<const Clue> clues,
                  std::size_t clues_at_root) {
    if (candidates.size() <= 2 || is_stopped_) return candidates.front();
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
    return matrix_.code_of(leader().best_guess({secrets, guesses_left, kImpossible, &symmetry}));
  }

  // The first guess is tried alone, to set a tight budget, and its own cells may be shared in turn.
  // The threads then take the other guesses one by one.
  std::optional<int> share(const Task& task) {
    if (is_sharing_ || task.secrets.size() < kSmallestSharedSet) return std::nullopt;
    const Shortlist list = leader().shortlist(task);
    if (list.guesses.size() < kFewestSharedGuesses) return std::nullopt;

    const int first = leader().least_total_with(task, list.guesses.front().guess, list.branches);
    std::atomic<int> best = std::min(first, list.others_at_least);
    std::atomic<std::size_t> next = 1;
    const auto work = [&](Prover& prover) {
      for (std::size_t i = next++; i < list.guesses.size() && !prover.is_stopped(); i = next++) {
        Task narrowed = task;
        narrowed.budget = std::min<int>(task.budget, best);
        if (list.guesses[i].at_least >= narrowed.budget) return;
        lower_to(best, prover.least_total_with(narrowed, list.guesses[i].guess, list.branches));
      }
    };

    is_sharing_ = true;
    std::vector<std::future<void>> helpers;
    for (std::size_t i = 1; i < provers_.size(); ++i) {
      helpers.push_back(std::async(std::launch::async, work, std::ref(provers_[i])));
    }
    work(leader());
    for (std::future<void>& helper : helpers) helper.get();
    is_sharing_ = false;
    return best.load();
  }

  Game game_;
  std::span<const Code> candidates_;
  const SolverOptions* options_;
  ScoreMatrix matrix_;
  Symmetry first_symmetry_;
  std::deque<Prover> provers_;
  std::atomic<bool> is_stopped_ = false;
  bool is_sharing_ = false;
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
