#include "protocol/gomoku/gomocup/brain.h"

#include <algorithm>
#include <utility>

#include "engine/gomoku/referee.h"
#include "search/gomoku/analysis/lines.h"
#include "search/gomoku/opening/chooser.h"
#include "search/gomoku/play/strength.h"

namespace dolmen::gomoku {
namespace {

Decision first_move_of(std::vector<SearchResult> lines) {
  return {{lines.front().move()}, std::move(lines)};
}

// A search that shares its limits among hundreds of moves must know how much there is to share.
void make_finite(Limits& limits) {
  constexpr std::uint64_t kNodesWithoutALimit = 10'000'000;
  if (!is_bounded(limits)) limits.nodes = kNodesWithoutALimit;
}

}  // namespace

Decision Brain::move(Task task) {
  prepare(task);
  const auto& [position, limits, observer] = task;
  if (settings_->strength() < kFullStrength) {
    return first_move_of(
        {move_at_strength(settings_->strength(), searcher_, position, limits, seed_for(limits))});
  }
  ProgressCallback on_iteration;
  if (observer.on_depth) {
    on_iteration = [&](const SearchResult& line) { task.observer.on_depth({&line, 1}); };
  }
  const SearchResult result = searcher_.search(position, limits, on_iteration);
  // The move may be newer than the last whole iteration, or have needed none.
  if (on_iteration) on_iteration(result);
  return first_move_of({result});
}

Decision Brain::best_moves(Task task, int count) {
  prepare(task);
  return first_move_of(best_lines(searcher_, task.position, task.limits,
                                  {count, settings_->skips_twins()}, task.observer));
}

Decision Brain::best_defence(Task task) {
  prepare(task);
  const std::vector<Point> moves = allowed_moves(task.position, task.limits);
  if (moves.empty()) return move(std::move(task));
  return first_move_of(score_moves(searcher_, task.position, task.limits, moves, task.observer));
}

Decision Brain::balance(Task task, const command::YxBalance& request) {
  prepare(task);
  make_finite(task.limits);
  Allowance allowance(searcher_, task.limits);
  const Score target = Score::estimate(request.target);
  const SearchResult result = request.moves == 1 ? most_even_move(allowance, task.position, target)
                                                 : most_even_pair(allowance, task.position, target);
  const auto count = std::min<std::ptrdiff_t>(request.moves, std::ssize(result.line));
  return {{result.line.begin(), result.line.begin() + count}, {allowance.with_totals(result)}};
}

Decision Brain::swap2(Task task) {
  searcher_.set_resources(settings_->resources());
  make_finite(task.limits);
  Swap2Decision decision =
      decide_swap2(searcher_, task.position, task.limits, seed_for(task.limits));
  return {std::move(decision.stones), {std::move(decision.search)}};
}

bool Brain::ponder(const Position& position, const std::function<bool()>& is_interrupted) {
  if (position.empty_count() == 0 || referee::winner(position)) return false;
  searcher_.search(position, {.is_interrupted = is_interrupted, .purpose = Purpose::kProof});
  return is_interrupted();
}

void Brain::prepare(Task& task) {
  searcher_.set_resources(settings_->resources());
  if (blocked_.empty()) return;
  task.limits.barred = blocked_;
  if (allowed_moves(task.position, task.limits).empty()) task.limits.barred = {};
}

// A search with no clock must be repeatable, but whoever plays a GUI wants another game each time.
std::uint64_t Brain::seed_for(const Limits& limits) {
  return limits.time || settings_->audience().is_yixin_board ? seed_++ : 0;
}

}  // namespace dolmen::gomoku
