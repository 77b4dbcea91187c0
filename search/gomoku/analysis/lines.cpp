#include "search/gomoku/analysis/lines.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "engine/gomoku/game.h"
#include "engine/gomoku/moves.h"
#include "engine/gomoku/symmetry.h"

namespace dolmen::gomoku {
namespace {

using Results = std::vector<SearchResult>;

bool are_decided(const Results& lines) {
  return std::ranges::all_of(lines, [](const auto& line) { return line.score.is_decided(); });
}

// `search_to` gives the lines of one depth, or none if it was cut short. Each search starts again
// from depth 1, which the hash table makes cheap, so that the search for play need know nothing of
// this.
Results deepen(Allowance& allowance, const AnalysisObserver& observer, auto search_to) {
  Results lines;
  int depths_decided = 0;
  for (int depth = 1; depth <= std::min(allowance.limits().depth.value_or(kMaxDepth), kMaxDepth);
       ++depth) {
    Results deeper = search_to(depth, lines);
    if (deeper.empty()) break;
    lines = std::move(deeper);
    std::ranges::stable_sort(lines, std::greater(), &SearchResult::score);
    for (SearchResult& line : lines) {
      line = allowance.with_totals(std::move(line));
      line.depth = depth;
      line.longest_line = std::max(line.longest_line, depth);
    }
    if (observer.on_depth) observer.on_depth(lines);
    depths_decided = are_decided(lines) ? depths_decided + 1 : 0;
    if (depths_decided > allowance.parameters().iterations_after_decision) break;
    if (allowance.is_spent()) break;
  }
  for (SearchResult& line : lines) line = allowance.with_totals(std::move(line));
  return lines;
}

// The first depth is always finished, so that there is something to show.
bool is_cut_short(const SearchResult& result, int depth, const Allowance& allowance) {
  const bool was_searched = result.depth > 0 && !result.score.is_decided();
  return depth > 1 && (allowance.is_spent() || (was_searched && result.depth < depth));
}

// Moves are compared in rounds. Each keeps this fraction of them, and searches those deeper.
constexpr std::size_t kSurvivorDivisor = 4;
constexpr int kRounds = 4;

SearchResult nearest_of(std::vector<Point> moves, Allowance& allowance, const Position& position,
                        Score target, int parts) {
  if (moves.empty()) return allowance.search(position, {});
  Results ranked;
  for (int rounds_left = kRounds; rounds_left > 0; --rounds_left) {
    Results round;
    for (const Point move : moves) {
      if (allowance.is_spent() && !(round.empty() && ranked.empty())) break;
      const int rounds = rounds_left + ((parts - 1) * kRounds);
      const auto searches_left = static_cast<int>((moves.size() * rounds) - round.size());
      round.push_back(allowance.search_move(position, move, {.parts = searches_left}));
    }
    if (round.empty()) break;

    ranked = std::move(round);
    std::ranges::stable_sort(ranked, {},
                             [&](const auto& r) { return (r.score - target).magnitude(); });
    moves.resize((ranked.size() + kSurvivorDivisor - 1) / kSurvivorDivisor);
    for (std::size_t i = 0; i < moves.size(); ++i) moves[i] = ranked[i].move();
  }
  return ranked.front();
}

}  // namespace

SearchResult Allowance::search(const Position& position, const Share& share) {
  Limits limits = *limits_;
  limits.start = searcher_->clock().now();
  limits.barred = share.barred;
  if (share.depth) limits.depth = share.depth;
  if (limits.time) {
    const Duration time = std::max(time_left(), Duration::zero()) / share.parts;
    limits.time = TimeBudget{.target = time, .maximum = time};
  }
  if (limits.nodes) limits.nodes = (*limits.nodes - std::min(*limits.nodes, nodes_)) / share.parts;
  SearchResult result = searcher_->search(position, limits);
  nodes_ += result.nodes;
  return result;
}

SearchResult Allowance::search_move(const Position& position, Point move, const Share& share) {
  if (const std::optional<SearchResult> end = result_if_final(position, move)) return *end;
  return preceded_by(move, search(position.after(move), share));
}

bool Allowance::is_spent() const {
  return (limits_->time && time_left() <= Duration::zero()) ||
         (limits_->nodes && nodes_ >= *limits_->nodes) ||
         (limits_->is_interrupted && limits_->is_interrupted());
}

SearchResult Allowance::with_totals(SearchResult result) const {
  result.nodes = nodes_;
  result.elapsed = elapsed();
  return result;
}

std::vector<Point> allowed_moves(const Position& position, const Limits& limits) {
  PointSet moves = legal_moves(Board(position));
  moves -= limits.barred;
  return {moves.begin(), PointSet::end()};
}

std::optional<SearchResult> result_if_final(const Position& position, Point move) {
  if (move == kPass) return std::nullopt;
  const referee::Verdict verdict = referee::judge(position, move);
  if (verdict == referee::Verdict::kWin) return SearchResult{{move}, Score::win_in(1)};
  if (verdict == referee::Verdict::kDraw) return SearchResult{{move}, Score::draw()};
  if (verdict == referee::Verdict::kForbidden) return SearchResult{{move}, Score::loss_in(1)};
  return std::nullopt;
}

Results best_lines(Searcher& searcher, const Position& position, Limits limits, LineChoice choice,
                   const AnalysisObserver& observer) {
  limits.purpose = Purpose::kAnalysis;
  const std::vector<Point> allowed = allowed_moves(position, limits);
  Allowance allowance(searcher, limits);
  return deepen(allowance, observer, [&](int depth, const Results& /*shallower*/) {
    Allowance::Share share = {.depth = depth, .barred = limits.barred};
    const auto is_taken = [&](Point move) { return share.barred.contains(move); };
    Results lines;
    do {
      lines.push_back(allowance.search(position, share));
      if (is_cut_short(lines.back(), depth, allowance)) return Results();
      share.barred.insert(lines.back().move());
      if (!choice.skips_twins) continue;
      for (const Point twin : twins_of(lines.back().move(), position)) share.barred.insert(twin);
    } while (std::ssize(lines) < choice.count && !std::ranges::all_of(allowed, is_taken));
    return lines;
  });
}

Results score_moves(Searcher& searcher, const Position& position, Limits limits,
                    std::span<const Point> moves, const AnalysisObserver& observer) {
  limits.purpose = Purpose::kAnalysis;
  Allowance allowance(searcher, limits);
  return deepen(allowance, observer, [&](int depth, const Results& shallower) {
    Results lines;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      // Among many moves, one that loses is of no more interest.
      if (depth > 1 && moves.size() > 1 && shallower[i].score.is_loss()) {
        lines.push_back(shallower[i]);
        continue;
      }
      const Point move = depth > 1 ? shallower[i].move() : moves[i];
      if (observer.on_move_begun) observer.on_move_begun(move);
      lines.push_back(allowance.search_move(position, move, {.depth = depth}));
      if (is_cut_short(lines.back(), depth, allowance)) return Results();
      if (observer.on_move_scored) observer.on_move_scored(lines.back());
    }
    return lines;
  });
}

// One stone close to the others usually favours its owner, so every point is considered.
SearchResult most_even_move(Allowance& allowance, const Position& position, Score target,
                            int parts) {
  return nearest_of(allowed_moves(position, allowance.limits()), allowance, position, target,
                    parts);
}

// After a move that is worth the target, the best reply keeps it. Another may come nearer still.
SearchResult most_even_pair(Allowance& allowance, const Position& position, Score target) {
  SearchResult first = most_even_move(allowance, position, target, 2);
  if (result_if_final(position, first.move())) {
    first.line.resize(1);
    return first;
  }
  const Position next = position.after(first.move());
  return preceded_by(first.move(),
                     nearest_of(allowed_moves(next, {}), allowance, next, -target, 1));
}

std::vector<Point> played_out(Searcher& searcher, Position position, const SearchResult& result) {
  constexpr std::uint64_t kNodesPerMove = 20'000;
  const Colour winner = result.score.is_win() ? position.to_move() : opposite(position.to_move());
  std::vector<Point> line = result.line;
  for (std::size_t i = 0; result.score.is_decided(); ++i) {
    if (i == line.size()) {
      const SearchResult next =
          searcher.search(position, {.nodes = kNodesPerMove, .purpose = Purpose::kProof});
      // The loser's move need only be its best guess: the table knows the win that follows.
      if (position.to_move() == winner && !next.score.is_win()) break;
      line.push_back(next.move());
    }
    if (result_if_final(position, line[i])) break;
    position.play(line[i]);
  }
  return line;
}

}  // namespace dolmen::gomoku
