#include "search/bulls/solver.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <deque>
#include <future>
#include <mutex>
#include <numeric>
#include <utility>
#include <vector>

#include "search/bulls/prover.h"

namespace dolmen::bulls {
namespace {

// Smaller sets are solved in about the time that it takes to start a thread.
constexpr std::size_t kSmallestSharedSet = 100;

void lower_to(std::atomic<int>& value, int other) {
  int seen = value;
  while (other < seen && !value.compare_exchange_weak(seen, other)) {
  }
}

// Provers on several threads. Whoever has a large task recruits any thread that falls idle. Each
// prover has a memo of its own, and only the results of searches, which are few and dear, are
// shared.
class Team {
 public:
  // Both must outlive this.
  Team(const ScoreMatrix& matrix, const SolverOptions& options);
  Team(const Team&) = delete;
  Team& operator=(const Team&) = delete;

  // The prover of the calling thread.
  Prover& leader() { return provers_.front(); }

  // Only on the calling thread.
  bool ask_whether_to_stop();
  bool is_stopped() const { return is_stopped_.load(std::memory_order_relaxed); }

 private:
  using Job = std::function<void(Prover&, std::size_t)>;

  int recall_or_search(Prover& owner, const Task& task, int at_least);
  int share(Prover& owner, const Task& task);
  int total_by_cells(Prover& owner, const Task& task, GuessId guess);
  // Runs jobs 0 to count - 1, starting them in that order.
  void run_jobs(Prover& owner, std::size_t count, const Job& job);
  Prover* recruit();
  void dismiss(Prover& prover);

  const ScoreMatrix* matrix_;
  const SolverOptions* options_;
  std::deque<Prover> provers_;
  std::atomic<bool> is_stopped_ = false;
  // Guards `searched_` and `idle_provers_`.
  std::mutex mutex_;
  Memo<> searched_;
  std::atomic<int> idle_threads_;
  std::vector<Prover*> idle_provers_;
};

// A prover that waits for its recruits lends its thread to another, hence more provers than
// threads.
Team::Team(const ScoreMatrix& matrix, const SolverOptions& options)
    : matrix_(&matrix),
      options_(&options),
      searched_(options.threads == 1 ? 0 : options.memo_bytes / 4),
      idle_threads_(options.threads - 1) {
  const int provers = options.threads == 1 ? 1 : 2 * options.threads;
  for (int i = 0; i < provers; ++i) {
    Prover& prover = provers_.emplace_back(
        matrix, options.candidates_only,
        provers == 1 ? options.memo_bytes : options.memo_bytes * 3 / 4 / provers,
        [this, i] { return i == 0 ? ask_whether_to_stop() : is_stopped(); });
    if (provers > 1) {
      prover.set_delegate([this, &prover](const Task& task, int at_least) {
        return recall_or_search(prover, task, at_least);
      });
    }
    if (i > 0) idle_provers_.push_back(&prover);
  }
}

bool Team::ask_whether_to_stop() {
  if (options_->should_stop && options_->should_stop()) is_stopped_ = true;
  return is_stopped();
}

int Team::recall_or_search(Prover& owner, const Task& task, int at_least) {
  std::unique_lock lock(mutex_);
  const Estimate known = searched_.find(task.secrets, task.guesses_left).value_or(Estimate{});
  if (known.is_exact || known.at_least >= task.budget) return known.at_least;
  lock.unlock();
  const int total = task.secrets.size() < kSmallestSharedSet
                        ? owner.search(task, std::max(at_least, known.at_least))
                        : share(owner, task);
  lock.lock();
  searched_.store(task.secrets, task.guesses_left, {total, total < task.budget});
  return total;
}

// The first guess goes alone, to set a tight budget for the others.
int Team::share(Prover& owner, const Task& task) {
  const Shortlist list = owner.shortlist(task);
  if (list.guesses.empty()) return list.others_at_least;

  const GuessId first = list.guesses.front().guess;
  std::atomic<int> best =
      std::min(list.others_at_least, task.budget == kImpossible
                                         ? total_by_cells(owner, task, first)
                                         : owner.least_total_with(task, first, list.branches));
  run_jobs(owner, list.guesses.size() - 1, [&](Prover& prover, std::size_t i) {
    const auto [at_least, guess] = list.guesses[i + 1];
    Task narrowed = task;
    narrowed.budget = std::min<int>(task.budget, best);
    if (at_least < narrowed.budget) {
      lower_to(best, prover.least_total_with(narrowed, guess, list.branches));
    }
  });
  return best.load();
}

// With no budget to share, the cells are independent, and no two of them have a subset in common.
int Team::total_by_cells(Prover& owner, const Task& task, GuessId guess) {
  Partition partition;
  matrix_->split(task.secrets, guess, partition);
  std::ranges::sort(partition.cells, std::greater(),
                    [](const auto& c) { return c.secrets.size(); });
  if (partition.cells.front().secrets.size() == task.secrets.size()) return kImpossible;

  const Symmetry symmetry = task.symmetry->after(matrix_->code_of(guess));
  std::atomic<int> total = static_cast<int>(task.secrets.size());
  run_jobs(owner, partition.cells.size(), [&](Prover& prover, std::size_t i) {
    total += prover.least_total(
        {partition.cells[i].secrets, one_fewer(task.guesses_left), kImpossible, &symmetry});
  });
  return std::min<int>(total, kImpossible);
}

void Team::run_jobs(Prover& owner, std::size_t count, const Job& job) {
  std::atomic<std::size_t> next = 0;
  std::vector<std::future<void>> recruits;
  for (std::size_t i = next++; i < count && !is_stopped(); i = next++) {
    while (Prover* helper = next + recruits.size() < count ? recruit() : nullptr) {
      recruits.push_back(std::async(std::launch::async, [&, helper] {
        for (std::size_t j = next++; j < count && !is_stopped(); j = next++) job(*helper, j);
        dismiss(*helper);
      }));
    }
    job(owner, i);
  }

  for (std::future<void>& recruit : recruits) {
    ++idle_threads_;
    while (recruit.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready) {
      if (&owner == &leader()) ask_whether_to_stop();
    }
    --idle_threads_;
    recruit.get();
  }
}

Prover* Team::recruit() {
  if (idle_threads_ <= 0) return nullptr;
  const std::scoped_lock lock(mutex_);
  if (idle_threads_ <= 0 || idle_provers_.empty()) return nullptr;
  --idle_threads_;
  Prover* prover = idle_provers_.back();
  idle_provers_.pop_back();
  return prover;
}

void Team::dismiss(Prover& prover) {
  const std::scoped_lock lock(mutex_);
  idle_provers_.push_back(&prover);
  ++idle_threads_;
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
