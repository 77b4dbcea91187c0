#include "tools/training/labels/label_job.h"

#include <cmath>
#include <string>
#include <utility>

#include "engine/bytes.h"
#include "eval/gomoku/weights.h"
#include "protocol/io/files.h"
#include "protocol/text/text.h"
#include "tools/training/labels/explorer.h"
#include "tools/training/lessons.h"

namespace dolmen::gomoku {
namespace {

// Each side line is drawn from the search that labelled the one before, which costs nothing, and
// leads as far from the game as a long search does.
constexpr int kSideLines = 4;
// The search from which the first is drawn.
constexpr std::uint64_t kScoutingNodes = 200;
// A game that looks this far gone gets no side lines.
constexpr float kLeastOpenChance = 0.07F;
// Side lines stay in the part of a game that decides it.
constexpr int kMostStonesForSideLines = 80;

std::uint32_t source_of(const Recipe& recipe) {
  return checksum_of(absl::StrCat(recipe.nodes, " ", recipe.seed, " ", recipe.weights_checksum));
}

std::vector<LikelyMove> only(Point move) { return {{move, Chance::nearest_to(1)}}; }

void label_side_lines(const Line& line, std::uint64_t nodes, Explorer& explorer,
                      LabelledGameBuilder& builder) {
  Explorer::Finding finding = explorer.explore(line, kScoutingNodes, 1);
  for (int i = 0; i < kSideLines; ++i) {
    if (finding.side_lines.empty() || finding.result.score.is_decided()) return;
    const Line side_line = std::move(finding.side_lines.front());
    finding = explorer.explore(side_line, nodes, 1);
    const SearchResult& result = finding.result;
    builder.add(side_line, Chance::nearest_to(win_chance<float>(result.score)),
                result.score.is_loss() ? std::vector<LikelyMove>() : only(result.move()));
  }
}

class LabelJob final : public Job {
 public:
  explicit LabelJob(const SelfplayPlan& plan)
      : Job(plan.job, plan.games), plan_(&plan), recipe_(recipe_of(plan)) {
    weights_.give(recipe_.rule, plan.weights);
  }

  const LabelTotals& totals() const { return totals_; }

 private:
  absl::Status resume(const AppendFile& out) override {
    ASSIGN_OR_RETURN(const std::string bytes, read_file(out.path(), kMaxFramedFileBytes));
    const absl::StatusOr<LabelFile> file = decode_labels(bytes);
    if (!file.ok()) return in_context(out.path().string(), file.status());
    for (const LabelledGame& game : file->games) {
      if (game.rule != recipe_.rule || game.size != recipe_.size ||
          game.source != source_of(recipe_)) {
        return holds_other_games(out.path());
      }
      if (recall(game.number)) count(game);
    }
    return out.cut_off(file->damage.torn_tail);
  }

  bool is_scheduled(std::int64_t number) const override { return plan_->shard.holds(number); }

  void play(std::int64_t number) override {
    const SteadyClock clock;
    Searcher searcher(clock, {.table_bytes = kSelfplayTableBytes}, weights_);
    const LabelledGame game =
        label_by_search(searcher, recipe_, static_cast<std::uint32_t>(number));
    finish(encode_game(game), [&] { count(game); });
  }

  std::string progress_text() const override {
    return absl::StrCat(totals_.positions, " positions");
  }

  void count(const LabelledGame& game) {
    ++totals_.games;
    totals_.positions += std::ssize(game.labels);
  }

  const SelfplayPlan* plan_;
  Recipe recipe_;
  WeightSet weights_;
  LabelTotals totals_;
};

}  // namespace

LabelledGame label_by_search(Searcher& searcher, const Recipe& recipe, std::uint32_t number) {
  LabelledGameBuilder builder({recipe.rule, recipe.size, source_of(recipe), number});
  Explorer explorer(searcher, recipe.size, recipe.rule,
                    (std::uint64_t{recipe.seed} << 32) | number);
  for_each_lesson(play_against_itself(searcher, recipe, number), [&](const Lesson& lesson) {
    const Line line = line_to(*lesson.board);
    builder.add(line, Chance::nearest_to(lesson.target(kNetScoreShare)),
                lesson.moves.empty() ? std::vector<LikelyMove>() : only(lesson.moves.front()));
    const float score = lesson.score.value_or(0);
    if (std::min(score, 1 - score) > kLeastOpenChance && line.size() <= kMostStonesForSideLines) {
      label_side_lines(line, recipe.nodes / 2, explorer, builder);
    }
  });
  return builder.game();
}

absl::StatusOr<LabelTotals> run_labelling(const SelfplayPlan& plan) {
  LabelJob job(plan);
  RETURN_IF_ERROR(job.run());
  return job.totals();
}

}  // namespace dolmen::gomoku
