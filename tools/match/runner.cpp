#include "tools/match/runner.h"

#include <algorithm>
#include <map>

#include "absl/strings/str_format.h"
#include "protocol/gomoku/formats/load.h"
#include "protocol/gomoku/formats/sgf/games.h"
#include "protocol/io/files.h"
#include "protocol/text/text.h"
#include "tools/match/awake_clock.h"
#include "tools/match/check_up.h"
#include "tools/match/process_player.h"
#include "tools/match/report.h"

namespace dolmen::gomoku {
namespace {

// Engines with a clock may repeat a few pairs by chance.
constexpr std::int64_t kFewestIdlePairs = 20;

absl::Status with_remedy(const absl::Status& change) {
  if (change.ok()) return change;
  return {change.code(),
          absl::StrCat(change.message(), "; --by-name takes it for the same engine")};
}

class MatchJob final : public Job {
 public:
  MatchJob(const MatchPlan& plan, const RunOptions& options, Standings& standings)
      : Job(options.job, plan.last_number()),
        plan_(&plan),
        options_(&options),
        standings_(&standings) {}

  absl::Status prepare() {
    for (const Entrant& entrant : plan_->entrants) standings_->enter(entrant.name);
    if (options_->log) RETURN_IF_ERROR(open_log(*options_->log));
    for (const Entrant& entrant : plan_->entrants) {
      ASSIGN_OR_RETURN(builds_[entrant.name], check_up(entrant, arena_));
    }
    return absl::OkStatus();
  }

 private:
  absl::Status open_log(const FileName& path) {
    const JobOptions& job = options_->job;
    if (job.out && are_one_file(path, *job.out)) return invalid("--log and --out name one file");
    RETURN_IF_ERROR(check_output(path, /*may_overwrite=*/true, job.inputs));
    ASSIGN_OR_RETURN(log_, AppendFile::open(path));
    arena_.log = [this](absl::string_view line) {
      fail_on(log_->append(absl::StrCat(line, "\n")));
    };
    return absl::OkStatus();
  }

  absl::Status resume(const AppendFile& file) override {
    const std::string name = file.path().string();
    ASSIGN_OR_RETURN(std::string text, read_file(name, kMaxRecordFileBytes));
    absl::string_view bytes = text;
    if (Decoder::take_mark(bytes).value_or(Decoder()).encoding() != "UTF-8") {
      return invalid(name, ": games cannot be added to UTF-16; save it as UTF-8");
    }
    const std::size_t torn = torn_tail_of(text);
    text.resize(text.size() - torn);
    ASSIGN_OR_RETURN(const std::vector<Record> records, read_records(text, name, {}));

    for (const Record& record : records) {
      if (const absl::Status fit = check_belongs(record); !fit.ok()) return in_context(name, fit);
      if (recall(record.tag->number)) standings_->add(record);
    }
    RETURN_IF_ERROR(check_reliable());
    if (!records.empty() && records.front().tag->builds[Colour::kBlack].empty()) {
      warn(name + " is too old to tell whether the engines' files have changed");
    }
    RETURN_IF_ERROR(file.cut_off(torn));
    return file.append(text.empty() || text.back() == '\n' ? "" : "\n");
  }

  bool is_scheduled(std::int64_t number) const override {
    return plan_->fixture(number).has_value();
  }

  void play(std::int64_t number) override {
    const Fixture fixture = *plan_->fixture(number);
    const auto player = [&](int entrant) {
      return make_process_player(plan_->entrants[entrant], arena_, absl::StrCat("game ", number));
    };
    Record record = play_game(plan_->terms_of(fixture.round), *player(fixture.players.first),
                              *player(fixture.players.second));
    record.tag->match = identity_;
    record.tag->number = number;
    for (const Colour colour : kColours) {
      const Build& build = builds_.at(record.names[colour]);
      record.tag->builds[colour] = build.hash;
      if (options_->known_by == KnownBy::kBuild) fail_on(with_remedy(build.check_unchanged()));
    }
    if (is_called_off()) return;

    absl::Status reliability;
    finish(format_sgf(record), [&] {
      standings_->add(record);
      if (!is_failure(record.tag->ending)) return;
      warn(absl::StrCat("game ", number, ": ", record.remark));
      reliability = check_reliable();
    });
    fail_on(reliability);
  }

  absl::Status check_belongs(const Record& record) const {
    const auto is_entered = [&](const std::string& name) { return builds_.contains(name); };
    if (!record.tag || record.tag->match != identity_ ||
        !std::ranges::all_of(record.names.values, is_entered)) {
      return invalid("it holds another match: its engines, limits, rule, size or openings differ");
    }
    for (const Colour colour : kColours) {
      const std::string& name = record.names[colour];
      const std::string& stored = record.tag->builds[colour];
      if (options_->known_by == KnownBy::kBuild && !stored.empty() &&
          stored != builds_.at(name).hash) {
        return with_remedy(invalid(name,
                                   " has changed since these games: its program, its folder "
                                   "or a file that it is given differs"));
      }
    }
    return absl::OkStatus();
  }

  // A score that is made of forfeits says nothing about strength.
  absl::Status check_reliable() const {
    if (options_->keeps_going) return absl::OkStatus();
    for (int number = 0; const Standings::Engine& engine : standings_->engines()) {
      const std::int64_t games = standings_->overall(number++).count();
      if (!keeps_failing(engine.failures(), games)) continue;
      return absl::AbortedError(
          absl::StrCat(engine.name, " has forfeited ", engine.failures(), " of its ", games,
                       " games, so there is no verdict; --keep-going counts forfeits as losses"));
    }
    return absl::OkStatus();
  }

  // A test also ends once it is plain that no new games will come.
  bool is_settled() const override {
    return options_->sprt &&
           (options_->sprt->verdict(standings_->overall(0)) != Sprt::Verdict::kNone ||
            standings_->pairs_since_a_new_one() >=
                std::max(plan_->distinct_rounds(), kFewestIdlePairs));
  }

  std::string progress_text() const override {
    const Tally tally = standings_->overall(0);
    if (!options_->sprt) return summary_line(tally);
    return absl::StrFormat("%s, LLR %.2f", summary_line(tally),
                           options_->sprt->log_likelihood_ratio(tally));
  }

  const MatchPlan* plan_;
  const RunOptions* options_;
  Standings* standings_;
  std::string identity_ = plan_->identity();
  // Started before any file is opened, so that it inherits none.
  platform::Watchdog watchdog_;
  SteadyClock steady_clock_;
  AwakeClock clock_{steady_clock_};
  // By name.
  std::map<std::string, Build> builds_;
  std::optional<AppendFile> log_;
  Arena arena_ = {plan_, &clock_, &watchdog_, [this] { return is_called_off(); }};
};

}  // namespace

absl::Status run_match(const MatchPlan& plan, const RunOptions& options, Standings& standings) {
  MatchJob job(plan, options, standings);
  RETURN_IF_ERROR(job.prepare());
  return job.run();
}

}  // namespace dolmen::gomoku
