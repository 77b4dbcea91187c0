#include "search/gomoku/analysis/lines.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "engine/gomoku/referee.h"
#include "engine/gomoku/symmetry.h"
#include "search/gomoku/analysis/allowance.h"
#include "search/gomoku/core/parameters.h"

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
    if (depths_decided > parameters::kIterationsAfterDecision || allowance.is_spent()) break;
  }
  for (SearchResult& line : lines) line = allowance.with_totals(std::move(line));
  return lines;
}

// The first depth is always finished, so that there is something to show.
bool is_cut_short(const SearchResult& result, int depth, const Allowance& allowance) {
  const bool was_searched = result.depth > 0 && !result.score.is_decided();
  return depth > 1 && (allowance.is_spent() || (was_searched && result.depth < depth));
}

}  // namespace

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

std::vector<Point> played_out(Searcher& searcher, Position position, const SearchResult& result) {
  constexpr std::uint64_t kNodesPerMove = 20'000;
  std::vector<Point> line = result.line;
  for (std::size_t i = 0; result.score.is_decided(); ++i) {
    if (i == line.size()) {
      const SearchResult next =
          searcher.search(position, {.nodes = kNodesPerMove, .purpose = Purpose::kProof});
      // The loser's move need only be its best guess: the table knows the win that follows.
      const bool is_winners_turn = result.score.is_win() == (i % 2 == 0);
      if (is_winners_turn && !next.score.is_win()) break;
      line.push_back(next.move());
    }
    if (referee::judge(position, line[i]) != referee::Verdict::kGameGoesOn) break;
    position.play(line[i]);
  }
  return line;
}

}  // namespace dolmen::gomoku
