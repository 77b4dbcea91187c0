#include "tools/training/selfplay/selfplay.h"

#include <future>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "absl/strings/str_format.h"
#include "engine/bytes.h"
#include "eval/gomoku/weights.h"
#include "protocol/io/files.h"
#include "protocol/text/text.h"
#include "tools/terminal/progress_line.h"
#include "tools/training/selfplay/play.h"

namespace dolmen::gomoku {
namespace {

constexpr std::size_t kSelfplayTableBytes = std::size_t{2} << 20;

class SelfplayRun {
 public:
  SelfplayRun(const SelfplayPlan& plan, AppendFile out)
      : plan_(&plan), recipe_(plan.recipe), out_(std::move(out)) {
    play_with(plan.weights);
  }

  absl::StatusOr<SelfplayTotals> run() {
    if (plan_->if_exists == IfExists::kResume) failure_ = resume();
    if (plan_->if_exists == IfExists::kOverwrite) failure_ = out_.truncate(0);
    std::vector<std::future<void>> players(plan_->threads);
    for (std::future<void>& player : players) {
      player = std::async(std::launch::async, [this] { play_games(); });
    }
    for (std::future<void>& player : players) player.get();
    if (!failure_.ok()) return failure_;
    return totals_;
  }

 private:
  void play_with(const Weights& weights) {
    recipe_.weights_checksum = checksum_of(encode_weights(weights));
    weights_.give(recipe_.rule, weights);
  }

  // The file is changed only once all of it is known to belong to this run.
  absl::Status resume() {
    const absl::StatusOr<std::string> bytes = read_file(plan_->out, kMaxSelfplayFileBytes);
    if (!bytes.ok()) return bytes.status();
    const absl::StatusOr<SelfplayFile> file = decode_games(*bytes);
    if (!file.ok()) return in_context(plan_->out.string(), file.status());
    if (plan_->other_weights != nullptr && !file->games.empty() &&
        file->games.front().recipe != recipe_) {
      play_with(*plan_->other_weights);
    }
    for (const SelfplayGame& game : file->games) {
      if (game.recipe != recipe_) {
        return invalid(plan_->out.string(),
                       " holds other games: their rule, size, nodes, seed or weights differ");
      }
      if (played_before_.insert(game.number).second) count(game);
    }
    return out_.truncate(bytes->size() - file->torn_tail);
  }

  std::optional<std::uint32_t> next_number() {
    const std::scoped_lock lock(mutex_);
    while (failure_.ok() && last_number_ < plan_->games) {
      const std::uint32_t number = ++last_number_;
      if (number % plan_->shard.count != plan_->shard.index || played_before_.contains(number)) {
        continue;
      }
      if (!plan_->is_interrupted || !plan_->is_interrupted()) return number;
      failure_ = absl::CancelledError("interrupted; --resume goes on from here");
    }
    return std::nullopt;
  }

  void play_games() {
    const SteadyClock clock;
    Searcher searcher(clock, {.table_bytes = kSelfplayTableBytes}, weights_);
    while (const std::optional<std::uint32_t> number = next_number()) {
      const SelfplayGame game = play_against_itself(searcher, recipe_, *number);
      const std::scoped_lock lock(mutex_);
      failure_.Update(out_.append(encode_game(game)));
      count(game);
      if (progress_.is_due()) {
        progress_.show(absl::StrFormat("game %d of %d, %d positions", *number, plan_->games,
                                       totals_.positions));
      }
    }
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
  absl::flat_hash_set<std::uint32_t> played_before_;

  // Guards all that follows.
  std::mutex mutex_;
  AppendFile out_;
  std::uint32_t last_number_ = 0;
  SelfplayTotals totals_;
  absl::Status failure_;
  ProgressLine progress_;
};

}  // namespace

absl::StatusOr<SelfplayTotals> run_selfplay(const SelfplayPlan& plan) {
  absl::StatusOr<AppendFile> out = AppendFile::open_for_games(plan.out, plan.if_exists);
  if (!out.ok()) return out.status();
  return SelfplayRun(plan, *std::move(out)).run();
}

}  // namespace dolmen::gomoku
