#include "search/gomoku/play/brain.h"

#include <algorithm>
#include <random>
#include <utility>

#include "engine/gomoku/referee.h"
#include "search/gomoku/opening/chooser.h"

namespace dolmen::gomoku {
namespace {

// Below this, a growing share of moves is random.
constexpr int kWeakestCareful = 30;
constexpr int kStrengthPerPly = 6;
constexpr int kCandidates = 4;
// Each candidate's score is blurred by up to this much for every point short of full strength.
constexpr int kBlurPerPoint = 8;

Decision first_move_of(const Task& task, std::vector<SearchResult> lines) {
  return {{lines.front().move()}, task.position.to_move(), std::move(lines)};
}

// A search that shares its limits among hundreds of moves must know how much there is to share.
Limits made_finite(Limits limits, const Task& task) {
  constexpr std::uint64_t kNodesWithoutALimit = 10'000'000;
  if (!task.is_bounded) limits.nodes = kNodesWithoutALimit;
  return limits;
}

}  // namespace

SearchResult move_at_strength(int strength, Searcher& searcher, const Position& position,
                              Limits limits, std::uint64_t seed) {
  if (strength >= kFullStrength) return searcher.search(position, limits);
  std::mt19937_64 random(seed ^ Board(position).hash());
  const auto below = [&](auto bound) { return static_cast<int>(random() % bound); };
  const int depth = 1 + (std::max(strength - kWeakestCareful, 0) / kStrengthPerPly);
  limits.depth = std::min(limits.depth.value_or(depth), depth);

  const std::vector<Point> moves = allowed_moves(position, limits);
  if (below(kWeakestCareful) >= strength && !moves.empty()) {
    const Point move = moves[below(moves.size())];
    return score_moves(searcher, position, limits, {&move, 1}).front();
  }

  const std::vector<SearchResult> lines = best_lines(searcher, position, limits, {kCandidates});
  std::vector<Score> blurred;
  blurred.reserve(lines.size());
  for (const SearchResult& line : lines) {
    const Score blur(below((kFullStrength - strength) * kBlurPerPoint));
    blurred.push_back(line.score.is_decided() ? line.score : line.score + blur);
  }
  return lines[std::ranges::max_element(blurred) - blurred.begin()];
}

Decision Brain::move(const Task& task, int strength) {
  const Limits limits = with_blocks(task);
  if (strength < kFullStrength) {
    return first_move_of(task,
                         {move_at_strength(strength, searcher_, task.position, limits, task.seed)});
  }
  ProgressCallback on_iteration;
  if (task.observer.on_depth) {
    on_iteration = [&](const SearchResult& line) { task.observer.on_depth({&line, 1}); };
  }
  const SearchResult result = searcher_.search(task.position, limits, on_iteration);
  // The move may be newer than the last whole iteration, or have needed none.
  if (on_iteration) on_iteration(result);
  return first_move_of(task, {result});
}

Decision Brain::best_moves(const Task& task, LineChoice choice) {
  const Limits limits = with_blocks(task);
  return first_move_of(task, best_lines(searcher_, task.position, limits, choice, task.observer));
}

Decision Brain::best_defence(const Task& task) {
  const Limits limits = with_blocks(task);
  const std::vector<Point> moves = allowed_moves(task.position, limits);
  if (moves.empty()) return move(task, kFullStrength);
  return first_move_of(task, score_moves(searcher_, task.position, limits, moves, task.observer));
}

Decision Brain::balance(const Task& task, int moves, Score target) {
  const Limits limits = made_finite(with_blocks(task), task);
  Allowance allowance(searcher_, limits);
  const SearchResult result =
      allowance.with_totals(moves == 1 ? most_even_move(allowance, task.position, target)
                                       : most_even_pair(allowance, task.position, target));
  if (moves == 1) return first_move_of(task, {result});
  std::vector<Point> stones = result.line;
  stones.resize(std::min<std::size_t>(moves, stones.size()));
  return {stones, std::nullopt, {result}};
}

Decision Brain::open(const Task& task, const OpeningRule& opening) {
  const OpeningChoice choice =
      choose_opening(searcher_, task.position, opening, made_finite(task.limits, task), task.seed);
  return {choice.stones(), choice.option.takes, {choice.search}};
}

bool Brain::ponder(const Position& position, const std::function<bool()>& is_interrupted) {
  if (position.empty_count() == 0 || referee::winner(position)) return false;
  searcher_.search(position, {.is_interrupted = is_interrupted, .purpose = Purpose::kProof});
  return is_interrupted();
}

Limits Brain::with_blocks(const Task& task) const {
  if (blocked_.empty()) return task.limits;
  Limits limits = task.limits;
  limits.barred = blocked_;
  return allowed_moves(task.position, limits).empty() ? task.limits : limits;
}

}  // namespace dolmen::gomoku
