#include "search/bulls/prover.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <map>
#include <utility>

namespace dolmen::bulls {
namespace {

using Order = GuessBounds::Order;

// Any guess among one or two secrets is perfect.
constexpr std::size_t kLargestTrivialSet = 2;
// At a larger set, entropy tells far better than the bounds which guesses are good.
constexpr std::size_t kLargestSetRankedByBounds = 200;

}  // namespace

int one_fewer(int guesses_left) {
  return guesses_left == kUnlimitedGuesses ? guesses_left : guesses_left - 1;
}

Prover::Prover(ProverOptions options)
    : options_(std::move(options)),
      bounds_(options_.candidates_only),
      narrower_(options_.bytes_for_narrowing()),
      memo_(options_.bytes / 2),
      shapes_(options_.bytes / 8) {}

bool Prover::must_stop() {
  is_stopped_ = is_stopped_ || options_.should_stop();
  return is_stopped_;
}

Prover::Frame& Prover::current_frame(const Task& task) {
  while (depth_ >= std::ssize(frames_)) frames_.emplace_back(task.matrix->problem());
  return frames_[depth_];
}

Estimate Prover::examine(const ScoreMatrix& matrix, SecretSet secrets, int guesses_left) {
  if (must_stop()) return {kImpossible, false};
  Estimate estimate = bounds_.estimate(matrix, secrets, guesses_left);
  estimate.is_exact &= options_.pruning.by_shortcuts;
  memo_.store(secrets, guesses_left, estimate);
  return estimate;
}

Estimate Prover::estimate(const Task& task) {
  if (task.secrets.size() <= kLargestTrivialSet || task.guesses_left <= 1) {
    return {perfect_total(static_cast<int>(task.secrets.size()), 1, task.guesses_left), true};
  }
  const std::optional<Estimate> known = memo_.find(task.secrets, task.guesses_left);
  return known ? *known : examine(*task.matrix, task.secrets, task.guesses_left);
}

int Prover::least_total(const Task& task) {
  const Estimate known = estimate(task);
  if (known.is_exact || known.at_least >= task.budget) return known.at_least;

  const bool is_worth_a_shape = task.trail != nullptr && options_.pruning.by_symmetry &&
                                std::ssize(task.secrets) > task.matrix->feedbacks();
  const auto shape = is_worth_a_shape ? shape_of(*task.trail, task.matrix->problem().game())
                                      : std::vector<std::uint16_t>();
  Estimate result = shape.empty() ? known : shapes_.find(shape, task.guesses_left).value_or(known);
  if (!result.is_exact && result.at_least < task.budget) {
    const int total = search(task, std::max(known.at_least, result.at_least), Order::kRough).total;
    result = {total, total < task.budget};
    if (!shape.empty()) shapes_.store(shape, task.guesses_left, result);
  }
  memo_.store(task.secrets, task.guesses_left, result);
  return result.at_least;
}

Shortlist Prover::shortlist(const Task& task) {
  Ranking ranking;
  bounds_.rank(*task.matrix, task.secrets, task.budget, Order::kExact, ranking);
  const SymbolSet absent = task.matrix->problem().absent_from(task.secrets);
  Shortlist list;
  while (const std::optional<BoundedGuess> next = ranking.next_below(task.budget)) {
    if (task.symmetry->is_representative(task.matrix->code_of(next->guess), absent)) {
      list.guesses.push_back(*next);
    }
  }
  list.others_at_least = ranking.rest_at_least();
  list.branches = ranking.branches();
  return list;
}

Code Prover::best_guess(const Task& task) {
  const int total = least_total(task);
  Task exact = task;
  exact.budget = total + 1;
  const Best best = search(exact, total, Order::kExact);
  // A narrow search may have reached that total by other guesses, under another symmetry.
  const Code guess = best.total <= total ? best.guess : search(task, total, Order::kExact).guess;
  return is_stopped_ ? task.matrix->problem().secrets()[task.secrets.front()] : guess;
}

Prover::Best Prover::search(Task task, int at_least, Order order) {
  Best best = {kImpossible, task.matrix->problem().secrets()[task.secrets.front()]};
  if (must_stop()) return best;
  Frame& frame = current_frame(task);
  if (narrower_.narrows(task.secrets, *task.matrix, frame.narrowed)) task.matrix = &frame.narrowed;
  const auto try_guess = [&](GuessId guess, int branches) {
    const int total = least_total_with(task, guess, branches);
    if (total < best.total) best = {total, task.matrix->code_of(guess)};
    task.budget = std::min(task.budget, total);
  };

  const bool is_narrow = options_.width && std::ssize(task.secrets) > task.matrix->feedbacks();
  if (is_narrow && task.secrets.size() > kLargestSetRankedByBounds) {
    for (const GuessId guess : most_telling_guesses(task)) {
      try_guess(guess, task.matrix->feedbacks() - 1);
    }
    return best;
  }

  Ranking& ranking = frame.ranking;
  bounds_.rank(*task.matrix, task.secrets, task.budget, is_narrow ? Order::kExact : order, ranking);
  const SymbolSet absent = task.matrix->problem().absent_from(task.secrets);
  int tries_left = is_narrow ? *options_.width : std::numeric_limits<int>::max();
  while (at_least < task.budget && tries_left > 0 && !is_stopped_) {
    const std::optional<BoundedGuess> next = ranking.next_below(task.budget);
    if (!next) {
      best.total = std::min(best.total, ranking.rest_at_least());
      break;
    }
    if (!options_.pruning.by_symmetry ||
        task.symmetry->is_representative(task.matrix->code_of(next->guess), absent)) {
      try_guess(next->guess, ranking.branches());
      --tries_left;
    }
  }
  return best;
}

// By entropy. Guesses that tell exactly as much are mostly the same in disguise, so one is taken.
std::vector<GuessId> Prover::most_telling_guesses(const Task& task) const {
  constexpr std::size_t kGuessesAtOnce = 1024;
  const ScoreMatrix& matrix = *task.matrix;
  const Problem& problem = matrix.problem();
  const SymbolSet absent = problem.absent_from(task.secrets);
  std::vector<Code> secrets;
  secrets.reserve(task.secrets.size());
  for (const SecretId secret : task.secrets) secrets.push_back(problem.secrets()[secret]);
  std::vector<Code> guesses = options_.candidates_only ? secrets : matrix.guesses().codes;
  std::erase_if(guesses,
                [&](Code guess) { return !task.symmetry->is_representative(guess, absent); });

  const GuessCosts costs(problem.game(), secrets, Heuristic::kEntropy);
  std::map<std::int64_t, Code> best;
  for (std::span<const Code> rest = guesses; !rest.empty();) {
    const std::span<const Code> block = rest.first(std::min(rest.size(), kGuessesAtOnce));
    rest = rest.subspan(block.size());
    for (std::size_t i = 0; const std::int64_t cost : costs.of(block)) {
      const Code guess = block[i++];
      if (std::ssize(best) == *options_.width && cost > best.rbegin()->first) continue;
      best.emplace(cost, guess);
      if (std::ssize(best) > *options_.width) best.erase(std::prev(best.end()));
    }
  }
  std::vector<GuessId> ids;
  ids.reserve(best.size());
  const std::vector<Code>& all = matrix.guesses().codes;
  for (const auto& [cost, guess] : best) {
    ids.push_back(static_cast<GuessId>(std::ranges::lower_bound(all, guess) - all.begin()));
  }
  return ids;
}

// Passes over the cells, each dearer and tighter than the last. Any may exhaust the budget.
int Prover::least_total_with(const Task& task, GuessId guess, int branches) {
  const ScoreMatrix& matrix = *task.matrix;
  Frame& frame = current_frame(task);
  matrix.split(task.secrets, guess, frame.partition);
  const int guesses_left = one_fewer(task.guesses_left);

  int total = static_cast<int>(task.secrets.size());
  frame.cells.clear();
  for (const auto& [feedback, secrets] : frame.partition.cells) {
    if (secrets.size() == task.secrets.size()) return kImpossible;
    const int bound = perfect_total(static_cast<int>(secrets.size()), branches, guesses_left);
    total += bound;
    if (secrets.size() > kLargestTrivialSet) frame.cells.push_back({feedback, secrets, {bound}});
  }
  // Small cells first: they are cheap, and leave the large ones a tighter budget.
  std::ranges::sort(frame.cells, {}, [](const Cell& c) { return c.secrets.size(); });

  const auto tighten_each = [&](auto estimate_of) {
    for (Cell& cell : frame.cells) {
      if (total >= task.budget) return;
      if (cell.estimate.is_exact) continue;
      const Estimate estimate = estimate_of(cell);
      if (estimate.at_least < cell.estimate.at_least) continue;
      total += estimate.at_least - std::exchange(cell.estimate, estimate).at_least;
    }
  };
  tighten_each([&](const Cell& cell) {
    const bool is_small = std::ssize(cell.secrets) <= matrix.feedbacks();
    return is_small && options_.pruning.by_shortcuts
               ? GuessBounds::glance(matrix, cell.secrets, guesses_left)
               : Estimate();
  });
  tighten_each([&](Cell& cell) {
    const std::optional<Estimate> known = memo_.find(cell.secrets, guesses_left);
    cell.is_examined = known.has_value();
    return known.value_or(Estimate());
  });
  tighten_each([&](const Cell& cell) {
    return cell.is_examined ? Estimate() : examine(matrix, cell.secrets, guesses_left);
  });
  if (total >= task.budget) return std::min(total, kImpossible);

  const Symmetry symmetry = task.symmetry->after(matrix.code_of(guess));
  ++depth_;
  tighten_each([&](const Cell& cell) {
    const int budget = task.budget - (total - cell.estimate.at_least);
    const Trail trail = {{matrix.code_of(guess), Feedback::from_index(cell.feedback)}, task.trail};
    return Estimate{least_total({cell.secrets, guesses_left, budget, &symmetry, &matrix,
                                 task.trail == nullptr ? nullptr : &trail})};
  });
  --depth_;
  return std::min(total, kImpossible);
}

}  // namespace dolmen::bulls
