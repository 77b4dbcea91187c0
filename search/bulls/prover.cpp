#include "search/bulls/prover.h"

#include <algorithm>
#include <cassert>

#include "eval/bulls/guess_cost.h"

namespace dolmen::bulls {
namespace {

// Any guess among one or two secrets is perfect.
constexpr std::size_t kLargestTrivialSet = 2;

}  // namespace

int one_fewer(int guesses_left) {
  return guesses_left == kUnlimitedGuesses ? guesses_left : guesses_left - 1;
}

Prover::Prover(const ScoreMatrix& matrix, bool candidates_only, std::size_t memo_bytes,
               std::function<bool()> should_stop)
    : matrix_(&matrix),
      bounds_(matrix, candidates_only),
      memo_(memo_bytes),
      should_stop_(std::move(should_stop)) {}

bool Prover::must_stop() {
  is_stopped_ = is_stopped_ || should_stop_();
  return is_stopped_;
}

Prover::Frame& Prover::current_frame() {
  while (depth_ >= std::ssize(frames_)) frames_.emplace_back();
  return frames_[depth_];
}

Estimate Prover::examine(SecretSet secrets, int guesses_left) {
  if (must_stop()) return {kImpossible, false};
  const Estimate estimate = bounds_.estimate(secrets, guesses_left);
  memo_.store(secrets, guesses_left, estimate);
  return estimate;
}

int Prover::least_total(const Task& task) {
  const int size = static_cast<int>(task.secrets.size());
  if (task.secrets.size() <= kLargestTrivialSet || task.guesses_left <= 1) {
    return perfect_total(size, 1, task.guesses_left);
  }
  const std::optional<Estimate> known = memo_.find(task.secrets, task.guesses_left);
  const Estimate estimate = known ? *known : examine(task.secrets, task.guesses_left);
  if (estimate.is_exact || estimate.at_least >= task.budget) return estimate.at_least;

  const int total =
      delegate_ ? delegate_(task, estimate.at_least) : search(task, estimate.at_least);
  memo_.store(task.secrets, task.guesses_left, {total, total < task.budget});
  return total;
}

Shortlist Prover::shortlist(const Task& task) {
  Shortlist list;
  bounds_.shortlist(task.secrets, task.budget, list);
  const SymbolSet absent = matrix_->absent_from(task.secrets);
  std::erase_if(list.guesses, [&](BoundedGuess option) {
    return !task.symmetry->is_representative(matrix_->code_of(option.guess), absent);
  });
  return list;
}

// Asks about symmetry only as it goes, since the first few guesses usually serve.
GuessId Prover::best_guess(const Task& task) {
  Task exact = task;
  exact.budget = least_total(task) + 1;
  Shortlist list;
  bounds_.shortlist(task.secrets, exact.budget, list);
  const SymbolSet absent = matrix_->absent_from(task.secrets);
  for (const auto [bound, guess] : list.guesses) {
    if (task.symmetry->is_representative(matrix_->code_of(guess), absent) &&
        least_total_with(exact, guess, list.branches) < exact.budget) {
      return guess;
    }
  }
  assert(is_stopped_);
  return matrix_->as_guess(task.secrets.front());
}

int Prover::search(const Task& task, int at_least) {
  if (must_stop()) return kImpossible;

  Shortlist& list = current_frame().list;
  bounds_.shortlist(task.secrets, task.budget, list);

  const SymbolSet absent = matrix_->absent_from(task.secrets);
  int best = list.others_at_least;
  Task narrowed = task;
  for (const auto [bound, guess] : list.guesses) {
    if (std::max(bound, at_least) >= narrowed.budget || is_stopped_) break;
    if (!task.symmetry->is_representative(matrix_->code_of(guess), absent)) continue;
    best = std::min(best, least_total_with(narrowed, guess, list.branches));
    narrowed.budget = std::min(narrowed.budget, best);
  }
  return best;
}

// Three passes over the cells, each dearer and tighter than the last. Any may exhaust the budget.
int Prover::least_total_with(const Task& task, GuessId guess, int branches) {
  Frame& frame = current_frame();
  matrix_->split(task.secrets, guess, frame.partition);
  const int guesses_left = one_fewer(task.guesses_left);

  int total = static_cast<int>(task.secrets.size());
  const auto tighten = [&](Cell& cell, Estimate estimate) {
    estimate.at_least = std::max(estimate.at_least, cell.estimate.at_least);
    total += estimate.at_least - cell.estimate.at_least;
    cell.estimate = estimate;
    cell.is_examined = true;
  };

  frame.cells.clear();
  for (const auto& [feedback, secrets] : frame.partition.cells) {
    if (secrets.size() == task.secrets.size()) return kImpossible;
    const int bound = perfect_total(static_cast<int>(secrets.size()), branches, guesses_left);
    total += bound;
    if (secrets.size() > kLargestTrivialSet) frame.cells.push_back({secrets, {bound}});
  }
  if (total >= task.budget) return std::min(total, kImpossible);
  // Small cells first: they are cheap, and leave the large ones a tighter budget.
  std::ranges::sort(frame.cells, {}, [](const Cell& c) { return c.secrets.size(); });

  for (Cell& cell : frame.cells) {
    if (const auto known = memo_.find(cell.secrets, guesses_left)) tighten(cell, *known);
    if (total >= task.budget) return std::min(total, kImpossible);
  }
  for (Cell& cell : frame.cells) {
    if (!cell.is_examined) tighten(cell, examine(cell.secrets, guesses_left));
    if (total >= task.budget) return std::min(total, kImpossible);
  }

  const Symmetry symmetry = task.symmetry->after(matrix_->code_of(guess));
  ++depth_;
  for (Cell& cell : frame.cells) {
    if (cell.estimate.is_exact) continue;
    const int budget = task.budget - (total - cell.estimate.at_least);
    tighten(cell, {least_total({cell.secrets, guesses_left, budget, &symmetry})});
    if (total >= task.budget) break;
  }
  --depth_;
  return std::min(total, kImpossible);
}

}  // namespace dolmen::bulls
