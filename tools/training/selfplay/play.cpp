#include "tools/training/selfplay/play.h"

#include <utility>

#include "engine/gomoku/referee.h"
#include "search/gomoku/opening/scatter.h"

namespace dolmen::gomoku {
namespace {

// Looser than for a match: the evaluation must also learn what a lead looks like.
constexpr Score kOpeningMargin{250};
constexpr int kTriesForAnEvenOpening = 20;
constexpr int kOpeningCheckDivisor = 4;
// A board this full is nearly always drawn, and teaches little.
constexpr int kPercentFullAtDraw = 60;

std::pair<Opening, Position> choose_opening(Searcher& searcher, const Recipe& recipe,
                                            std::uint32_t number) {
  Scatter scatter(recipe.size, (std::uint64_t{recipe.seed} << 32) | number);
  const Scatter::Kind kind = scatter.random_kind();
  for (int tries = 1;; ++tries) {
    const Opening opening = scatter.next(kind);
    const auto position = quiet_position_after(opening, recipe.size, recipe.rule);
    if (!position) continue;
    const Limits limits = {.nodes = recipe.nodes / kOpeningCheckDivisor};
    if (tries >= kTriesForAnEvenOpening ||
        searcher.search(*position, limits).score.magnitude() <= kOpeningMargin) {
      return {opening, *position};
    }
  }
}

}  // namespace

SelfplayGame play_against_itself(Searcher& searcher, const Recipe& recipe, std::uint32_t number) {
  searcher.forget();
  auto [opening, position] = choose_opening(searcher, recipe, number);
  SelfplayGame game = {.recipe = recipe, .number = number, .opening = std::move(opening)};
  bool was_decided = false;
  while (was_decided ||
         position.empty_count() * 100 > recipe.size.area() * (100 - kPercentFullAtDraw)) {
    const SearchResult result = searcher.search(position, {.nodes = recipe.nodes});
    game.moves.push_back({result.move(), result.score});
    was_decided = was_decided || result.score.is_decided();
    const referee::Verdict verdict = referee::judge(position, result.move());
    if (verdict == referee::Verdict::kWin) game.winner = position.to_move();
    if (verdict == referee::Verdict::kForbidden) game.winner = opposite(position.to_move());
    if (verdict != referee::Verdict::kGameGoesOn) break;
    position.play(result.move());
  }
  return game;
}

bool has_broken_promise(const SelfplayGame& game) {
  Colour mover = kColours[game.opening.size() % 2];
  for (const ScoredMove& move : game.moves) {
    if (move.score.is_win() && game.winner != mover) return true;
    mover = opposite(mover);
  }
  return false;
}

}  // namespace dolmen::gomoku
