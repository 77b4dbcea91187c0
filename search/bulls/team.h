#pragma once

#include <atomic>
#include <cstddef>
#include <deque>
#include <functional>
#include <mutex>
#include <vector>

#include "search/bulls/prover.h"
#include "search/bulls/solver.h"

namespace dolmen::bulls {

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

}  // namespace dolmen::bulls
