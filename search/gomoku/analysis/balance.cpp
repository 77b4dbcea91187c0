#include "search/gomoku/analysis/balance.h"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "engine/gomoku/referee.h"

namespace dolmen::gomoku {
namespace {

// Moves are compared in rounds. Each keeps this fraction of them, and searches those deeper.
constexpr std::size_t kSurvivorDivisor = 4;
constexpr int kRounds = 4;

SearchResult nearest_of(std::vector<Point> moves, Allowance& allowance, const Position& position,
                        Score target, int parts) {
  if (moves.empty()) return allowance.search(position, {});
  std::vector<SearchResult> ranked;
  for (int rounds_left = kRounds; rounds_left > 0; --rounds_left) {
    std::vector<SearchResult> round;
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

// One stone close to the others usually favours its owner, so every point is considered.
SearchResult most_even_move(Allowance& allowance, const Position& position, Score target,
                            int parts) {
  return nearest_of(allowed_moves(position, allowance.limits()), allowance, position, target,
                    parts);
}

// After a move that is worth the target, the best reply keeps it. Another may come nearer still.
SearchResult most_even_pair(Allowance& allowance, const Position& position, Score target) {
  SearchResult first = most_even_move(allowance, position, target, 2);
  if (referee::judge(position, first.move()) != referee::Verdict::kGameGoesOn) {
    first.line.resize(1);
    return first;
  }
  const Position next = position.after(first.move());
  return preceded_by(first.move(),
                     nearest_of(allowed_moves(next, {}), allowance, next, -target, 1));
}

}  // namespace dolmen::gomoku
