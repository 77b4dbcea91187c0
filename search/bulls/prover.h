#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <utility>
#include <vector>

#include "search/bulls/guess_bounds.h"
#include "search/bulls/memo.h"
#include "search/bulls/score_matrix.h"
#include "search/bulls/symmetry.h"

namespace dolmen::bulls {

// A set of secrets to be found, and what is of interest: a total below `budget`.
struct Task {
  SecretSet secrets;
  int guesses_left = 0;
  int budget = 0;
  const Symmetry* symmetry = nullptr;
};

// One thread's branch and bound. Each total that it returns is exact if it is below the budget,
// and otherwise a lower bound. Once it has been stopped, totals mean nothing.
class Prover {
 public:
  // Takes over each task that needs a search, given a bound on its total, and returns the total.
  using Delegate = std::function<int(const Task&, int at_least)>;

  // `matrix` must outlive this. `should_stop` is asked before each sweep of the matrix.
  Prover(const ScoreMatrix& matrix, bool candidates_only, std::size_t memo_bytes,
         std::function<bool()> should_stop);

  void set_delegate(Delegate delegate) { delegate_ = std::move(delegate); }

  int least_total(const Task& task);
  // The same by a search, whatever the memo or the delegate say, given a bound on the total.
  int search(const Task& task, int at_least);
  // The same, if the first guess is `guess`. `branches` is that of the task's shortlist.
  int least_total_with(const Task& task, GuessId guess, int branches);

  // The task's shortlist, with one guess for each class of symmetry.
  Shortlist shortlist(const Task& task);
  // The first guess that reaches the least total, which must be below the budget. The order does
  // not depend on what has been searched before.
  GuessId best_guess(const Task& task);

 private:
  struct Cell {
    SecretSet secrets;
    Estimate estimate;
    // Whether the estimate rests on more than the size.
    bool is_examined = false;
  };

  // What each level of the recursion keeps off the stack.
  struct Frame {
    Shortlist list;
    Partition partition;
    std::vector<Cell> cells;
  };

  bool must_stop();
  Frame& current_frame();
  Estimate examine(SecretSet secrets, int guesses_left);

  const ScoreMatrix* matrix_;
  GuessBounds bounds_;
  Memo<> memo_;
  std::function<bool()> should_stop_;
  Delegate delegate_;
  std::deque<Frame> frames_;
  int depth_ = 0;
  bool is_stopped_ = false;
};

// The guesses left after one more.
int one_fewer(int guesses_left);

}  // namespace dolmen::bulls
