#include "search/gomoku/analysis/review.h"

#include <optional>

#include "engine/gomoku/referee.h"
#include "search/gomoku/analysis/allowance.h"
#include "search/gomoku/analysis/lines.h"

namespace dolmen::gomoku {
namespace {

constexpr double kMistakeLoss = 0.15;
constexpr double kBlunderLoss = 0.3;
// A move that may throw a proved win away gets this many more searches to show that it does not.
constexpr int kSecondLooks = 4;

SearchResult search_afresh(Searcher& searcher, const Position& position, Limits limits) {
  limits.start = searcher.clock().now();
  limits.purpose = Purpose::kAnalysis;
  return searcher.search(position, limits);
}

// `reply` is the best one, if that has been searched for.
SearchResult score_of_played(Searcher& searcher, const Position& position, Point move,
                             const std::optional<SearchResult>& reply, const Limits& limits) {
  const referee::Verdict verdict = referee::judge(position, move);
  if (verdict == referee::Verdict::kWin) return {{move}, Score::win_in(1)};
  if (verdict == referee::Verdict::kDraw) return {{move}, Score::draw()};
  if (verdict == referee::Verdict::kForbidden) return {{move}, Score::loss_in(1)};
  return preceded_by(move, reply ? *reply : search_afresh(searcher, position.after(move), limits));
}

}  // namespace

Flaw ReviewedMove::flaw() const {
  if (best.score.is_win() && !played.score.is_win()) return Flaw::kMissedWin;
  if (loss() >= kBlunderLoss) return Flaw::kBlunder;
  return loss() >= kMistakeLoss ? Flaw::kMistake : Flaw::kNone;
}

// From the last move back, so that each search finds in the hash table what happened later.
std::vector<ReviewedMove> review_game(Searcher& searcher, const Position& start,
                                      std::span<const Point> moves, const Limits& limits,
                                      const std::function<void(int)>& on_progress) {
  std::vector<Position> positions = {start};
  for (const Point move : moves) positions.push_back(positions.back().after(move));

  const auto count = static_cast<int>(moves.size());
  std::vector<ReviewedMove> reviewed(count);
  std::optional<SearchResult> reply;
  for (int i = count - 1; i >= 0; --i) {
    const Position& position = positions[i];
    SearchResult played = score_of_played(searcher, position, moves[i], reply, limits);
    SearchResult best = search_afresh(searcher, position, limits);
    const bool was_best = best.move() == moves[i];
    for (int look = 0; look < kSecondLooks && !was_best; ++look) {
      if (!best.score.is_win() || played.score.is_decided()) break;
      played = score_of_played(searcher, position, moves[i], std::nullopt, limits);
    }
    if (was_best && !played.score.is_decided()) played = best;
    // A move that has been proved to lose is not the best, unless all do.
    if (was_best && played.score.is_loss() && !best.score.is_loss()) {
      Limits others = limits;
      others.barred.insert(moves[i]);
      if (!allowed_moves(position, others).empty()) {
        best = search_afresh(searcher, position, others);
      }
    }
    if (best.move() == moves[i] || played.score >= best.score) best = played;
    best.line = played_out(searcher, position, best);
    reply = best;
    reviewed[i] = {position.to_move(), played, best};
    if (on_progress) on_progress(count - i);
  }
  return reviewed;
}

}  // namespace dolmen::gomoku
