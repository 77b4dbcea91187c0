#include "tools/training/selfplay/selfplay.h"

#include <algorithm>

#include "engine/bytes.h"
#include "eval/gomoku/weights.h"
#include "protocol/text/text.h"
#include "search/gomoku/opening/opening_generator.h"
#include "tools/match/player.h"

namespace dolmen::gomoku {
namespace {

// Looser than for a match: the evaluation must also learn what a lead looks like.
constexpr Score kOpeningMargin{250};
constexpr int kTriesForAnEvenOpening = 20;
constexpr int kOpeningCheckDivisor = 4;
// A board this full is nearly always drawn, and teaches little.
constexpr int kPercentFullAtDraw = 60;

class SelfplayJob final : public Job {
 public:
  explicit SelfplayJob(const SelfplayPlan& plan)
      : Job(plan.job, plan.games), plan_(&plan), recipe_(recipe_of(plan)) {
    weights_.give(recipe_.rule, plan.weights);
  }

  const SelfplayTotals& totals() const { return totals_; }

 private:
  absl::Status resume(const AppendFile& out) override {
    ASSIGN_OR_RETURN(const SelfplayFile file, load_selfplay_file(out.path()));
    for (const SelfplayGame& game : file.games) {
      if (game.recipe != recipe_) return holds_other_games(out.path());
      if (recall(game.number)) count(game);
    }
    return out.cut_off(file.damage.torn_tail);
  }

  bool is_scheduled(std::int64_t number) const override { return plan_->shard.holds(number); }

  void play(std::int64_t number) override {
    const SteadyClock clock;
    Searcher searcher(clock, {.table_bytes = kSelfplayTableBytes}, weights_);
    const SelfplayGame game =
        play_against_itself(searcher, recipe_, static_cast<std::uint32_t>(number));
    finish(encode_game(game), [&] { count(game); });
  }

  std::string progress_text() const override {
    return absl::StrCat(totals_.positions, " positions");
  }

  void count(const SelfplayGame& game) {
    ++totals_.games;
    totals_.positions += std::ssize(game.moves);
    if (game.winner) ++totals_.wins[*game.winner];
    if (has_broken_promise(game)) ++totals_.broken_promises;
  }

  const SelfplayPlan* plan_;
  Recipe recipe_;
  WeightSet weights_;
  SelfplayTotals totals_;
};

}  // namespace

Opening random_opening(Searcher& searcher, const Recipe& recipe, std::uint32_t number) {
  Scatter scatter(recipe.size, (std::uint64_t{recipe.seed} << 32) | number);
  const Scatter::Kind kind = scatter.random_kind();
  for (int tries = 1;; ++tries) {
    Opening opening = scatter.next(kind);
    const auto position = quiet_position_after(opening, recipe.size, recipe.rule);
    if (!position) continue;
    const Limits limits = {.nodes = recipe.nodes / kOpeningCheckDivisor};
    if (tries >= kTriesForAnEvenOpening ||
        searcher.search(*position, limits).score.magnitude() <= kOpeningMargin) {
      return opening;
    }
  }
}

SelfplayGame play_against_itself(Searcher& searcher, const Recipe& recipe, std::uint32_t number) {
  searcher.forget();
  SelfplayGame game = {recipe, number, random_opening(searcher, recipe, number)};
  SearchPlayer player("", searcher, {.nodes = recipe.nodes});
  const auto is_drawn = [&](const Game& so_far) {
    return so_far.length() * 100 >= recipe.size.area() * kPercentFullAtDraw &&
           std::ranges::none_of(player.searches(), &Score::is_decided, &SearchResult::score);
  };
  const Record record = play_game({.start = game.as_game(), .is_drawn = is_drawn}, player, player);
  for (const SearchResult& search : player.searches()) {
    game.moves.push_back({search.move(), search.score});
  }
  if (const std::optional<Finish> finish = record.game.finish()) game.winner = finish->winner;
  return game;
}

bool has_broken_promise(const SelfplayGame& game) {
  const Game whole = game.as_game();
  auto number = static_cast<int>(game.opening.size());
  for (const ScoredMove& move : game.moves) {
    if (game.winner != whole.mover_of(number++) && move.score.is_win()) return true;
  }
  return false;
}

Recipe recipe_of(const SelfplayPlan& plan) {
  Recipe recipe = plan.recipe;
  recipe.weights_checksum = checksum_of(encode_weights(plan.weights));
  return recipe;
}

absl::Status holds_other_games(const FileName& path) {
  return invalid(path.string(),
                 " holds other games: their rule, size, nodes, seed or weights differ");
}

absl::StatusOr<SelfplayTotals> run_selfplay(const SelfplayPlan& plan) {
  SelfplayJob job(plan);
  RETURN_IF_ERROR(job.run());
  return job.totals();
}

}  // namespace dolmen::gomoku
