#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <optional>
#include <vector>

#include "search/bulls/guess_bounds.h"
#include "search/bulls/memo.h"
#include "search/bulls/score_matrix.h"
#include "search/bulls/symmetry.h"

namespace dolmen::bulls {

// Each only saves time. A proof that is repeated without one does not rest on it.
struct Pruning {
  // Of guesses that are alike under symmetry, one is tried, and of such sets one is searched. A
  // `Shortlist` has one of each class either way.
  bool by_symmetry = true;
  // Sweeps leave out the guesses that differ only in absent symbols.
  bool by_narrowing = true;
  // A small set is settled by the cells of its best guess, without a search.
  bool by_shortcuts = true;

  friend bool operator==(Pruning, Pruning) = default;
};

struct ProverOptions {
  bool candidates_only = false;
  // If it is given, only so many of the most promising guesses are tried at a large set. A total is
  // then that of a good strategy, and a bound says nothing of the others.
  std::optional<int> width;
  Pruning pruning;
  std::size_t bytes = 0;
  // Asked before each sweep of a matrix.
  std::function<bool()> should_stop;

  // With none, a `Narrower` leaves every matrix as it is.
  std::size_t bytes_for_narrowing() const {
    return pruning.by_narrowing && !candidates_only ? bytes / 8 : 0;
  }
};

// A set of secrets to be found, and what is of interest: a total below `budget`.
struct Task {
  SecretSet secrets;
  int guesses_left = 0;
  int budget = 0;
  const Symmetry* symmetry = nullptr;
  // It has a row for each of the secrets.
  const ScoreMatrix* matrix = nullptr;
  // All clues since the start of the game. Null unless a campaign keeps them.
  const Trail* trail = nullptr;
};

// The guesses that could bring a task's total under its budget, one for each class of symmetry.
struct Shortlist {
  // In the order of their bounds.
  std::vector<BoundedGuess> guesses;
  int others_at_least = 0;
  int branches = 0;
};

// One thread's branch and bound. Each total that it returns is exact if it is below the budget,
// and otherwise a lower bound. Once it has been stopped, totals mean nothing.
class Prover {
 public:
  explicit Prover(ProverOptions options);

  bool is_stopped() const { return is_stopped_; }

  // Without a search.
  Estimate estimate(const Task& task);
  int least_total(const Task& task);
  // The same, if the first guess is `guess`. `branches` is that of the task's shortlist.
  int least_total_with(const Task& task, GuessId guess, int branches);

  Shortlist shortlist(const Task& task);
  // The first guess that reaches the least total, which must be below the budget. The order does
  // not depend on what has been searched before.
  Code best_guess(const Task& task);

 private:
  struct Cell {
    int feedback = 0;
    SecretSet secrets;
    Estimate estimate;
    // Whether the estimate rests on a look at every guess.
    bool is_examined = false;
  };

  // What each level of the recursion keeps off the stack.
  struct Frame {
    explicit Frame(const Problem& problem) : narrowed(problem) {}

    ScoreMatrix narrowed;
    Ranking ranking;
    Partition partition;
    std::vector<Cell> cells;
  };

  struct Best {
    int total = kImpossible;
    Code guess;
  };

  bool must_stop();
  Frame& current_frame(const Task& task);
  Estimate examine(const ScoreMatrix& matrix, SecretSet secrets, int guesses_left);
  // Ends at the first guess that reaches `at_least`.
  Best search(Task task, int at_least, GuessBounds::Order order);
  std::vector<GuessId> most_telling_guesses(const Task& task) const;

  ProverOptions options_;
  GuessBounds bounds_;
  Narrower narrower_;
  Memo<> memo_;
  // The results of searches, by `shape_of`.
  Memo<> shapes_;
  std::deque<Frame> frames_;
  int depth_ = 0;
  bool is_stopped_ = false;
};

// The guesses left after one more.
int one_fewer(int guesses_left);

}  // namespace dolmen::bulls
