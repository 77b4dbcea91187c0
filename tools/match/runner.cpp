#include "tools/match/runner.h"

#include "absl/strings/str_format.h"
#include "protocol/gomoku/formats/load.h"
#include "protocol/gomoku/formats/sgf/games.h"
#include "protocol/io/files.h"
#include "protocol/text/text.h"
#include "tools/match/process_player.h"
#include "tools/match/report.h"

namespace dolmen::gomoku {
namespace {

class MatchJob final : public Job {
 public:
  MatchJob(const MatchPlan& plan, const RunOptions& options, Standings& standings)
      : Job(options.job, plan.last_number()),
        plan_(&plan),
        options_(&options),
        standings_(&standings) {}

  absl::Status prepare() {
    for (const Entrant& entrant : plan_->entrants) {
      RETURN_IF_ERROR(platform::check_program(entrant.command.front()));
      standings_->enter(entrant.name);
    }
    if (options_->log) RETURN_IF_ERROR(open_log(*options_->log));
    for (const Entrant& entrant : plan_->entrants) {
      RETURN_IF_ERROR(check_takes_rule(entrant, arena_));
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
      if (!record.tag || record.tag->match != identity_) {
        return invalid(name,
                       " holds another match: its engines, limits, rule, size or openings differ");
      }
      if (recall(record.tag->number)) standings_->add(record);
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
    if (!is_called_off()) finish(format_sgf(record), [&] { standings_->add(record); });
  }

  bool is_settled() const override {
    return options_->sprt &&
           options_->sprt->verdict(standings_->overall(0)) != Sprt::Verdict::kNone;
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
  SteadyClock clock_;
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
