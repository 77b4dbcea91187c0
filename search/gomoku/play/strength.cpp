#include "search/gomoku/play/strength.h"

#include <algorithm>
#include <random>
#include <vector>

#include "search/gomoku/analysis/lines.h"

namespace dolmen::gomoku {
namespace {

// Below this, a growing share of moves is random.
constexpr int kWeakestCareful = 30;
constexpr int kStrengthPerPly = 6;
constexpr int kCandidates = 4;
// Each candidate's score is blurred by up to this much for every point short of full strength.
constexpr int kBlurPerPoint = 8;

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

}  // namespace dolmen::gomoku
