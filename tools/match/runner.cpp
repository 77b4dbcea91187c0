#include "tools/match/runner.h"

#include <atomic>
#include <exception>
#include <future>
#include <mutex>
#include <set>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "protocol/gomoku/formats/load.h"
#include "protocol/gomoku/formats/sgf.h"
#include "protocol/io/files.h"
#include "protocol/text/text.h"
#include "tools/jobs/append_file.h"
#include "tools/match/play_game.h"
#include "tools/match/report.h"
#include "tools/terminal/progress_line.h"

namespace dolmen::gomoku {
namespace {

class Runner {
 public:
  Runner(const MatchPlan& plan, const RunOptions& options, Standings& standings)
      : plan_(&plan), options_(&options), standings_(&standings) {}

  absl::Status run() {
    for (const Entrant& entrant : plan_->entrants) {
      if (absl::Status status = platform::check_program(entrant.command.front()); !status.ok()) {
        return status;
      }
      standings_->enter(entrant.name);
    }
    if (absl::Status status = open_files(); !status.ok()) return status;
    for (std::int64_t number = 1; number <= plan_->last_number(); ++number) {
      if (is_to_be_played(number)) ++games_left_;
    }

    std::vector<std::future<void>> tables(options_->concurrency);
    for (std::future<void>& table : tables) {
      table = std::async(std::launch::async, [this] { play_games(); });
    }
    for (std::future<void>& table : tables) table.get();
    if (games_left_ > 0 && !has_verdict_) {
      failure_.Update(absl::CancelledError(options_->out ? "interrupted; --resume goes on from here"
                                                         : "interrupted"));
    }
    return failure_;
  }

 private:
  absl::Status open_files() {
    if (options_->out) {
      absl::Status status =
          keep(AppendFile::open_for_games(*options_->out, options_->if_exists), out_);
      if (!status.ok()) return status;
    }
    if (options_->log) {
      std::error_code ignored;
      if (out_ &&
          std::filesystem::equivalent(options_->log->path(), options_->out->path(), ignored)) {
        return absl::InvalidArgumentError("--log and --out name the same file");
      }
      if (absl::Status status = keep(AppendFile::open(*options_->log), log_); !status.ok()) {
        return status;
      }
    }
    if (!out_ || options_->if_exists == IfExists::kRefuse) return absl::OkStatus();
    return options_->if_exists == IfExists::kResume ? resume() : out_->truncate(0);
  }

  static absl::Status keep(absl::StatusOr<AppendFile> opened, std::optional<AppendFile>& file) {
    if (!opened.ok()) return opened.status();
    file.emplace(*std::move(opened));
    return absl::OkStatus();
  }

  // The file is changed only once all of it is known to belong to this match.
  absl::Status resume() {
    constexpr std::size_t kByteOrderMarkBytes = 3;
    const std::string name = options_->out->string();
    absl::StatusOr<std::string> text = read_text_file(*options_->out, kMaxRecordFileBytes);
    if (!text.ok()) return text.status();
    if (out_->size() > text->size() + kByteOrderMarkBytes) {
      return absl::InvalidArgumentError(name +
                                        ": games cannot be added to UTF-16; save it as UTF-8");
    }
    const std::size_t torn = torn_tail_of(*text);
    text->resize(text->size() - torn);
    const absl::StatusOr<std::vector<Record>> records = read_sgf(*text, {});
    if (!records.ok()) return in_context(name, records.status());

    const std::string identity = plan_->identity();
    for (const Record& record : *records) {
      if (!record.tag || record.tag->match != identity) {
        return absl::FailedPreconditionError(
            name + " holds another match: its engines, limits, rule, size or openings differ");
      }
      if (played_before_.insert(record.tag->number).second) count(record);
    }
    absl::Status status = out_->truncate(out_->size() - torn);
    if (status.ok() && !text->empty() && text->back() != '\n') status = out_->append("\n");
    return status;
  }

  bool is_to_be_played(std::int64_t number) const {
    return plan_->fixture(number) && !played_before_.contains(number);
  }

  bool is_called_off() const {
    return is_over_ || (options_->is_interrupted && options_->is_interrupted());
  }

  void play_games() {
    Arena arena = {plan_, &clock_, &watchdog_, [this] { return is_called_off(); }};
    if (log_) {
      arena.log = [this](absl::string_view line) {
        fail_on(log_->append(absl::StrCat(line, "\n")));
      };
    }
    try {
      for (std::int64_t number = next_++; number <= plan_->last_number() && !is_called_off();
           number = next_++) {
        if (is_to_be_played(number)) finish(play_game(arena, *plan_->fixture(number)));
      }
    } catch (const std::exception& error) {
      fail_on(absl::UnavailableError(error.what()));
    }
  }

  void fail_on(const absl::Status& status) {
    if (status.ok()) return;
    const std::scoped_lock lock(mutex_);
    failure_.Update(status);
    is_over_ = true;
  }

  void finish(const Record& record) {
    const std::scoped_lock lock(mutex_);
    if (is_called_off()) return;
    if (out_) failure_.Update(out_->append(format_sgf(record)));
    if (!failure_.ok()) {
      is_over_ = true;
      return;
    }
    count(record);
    --games_left_;
    if (progress_.is_due()) progress_.show(progress_text());
  }

  void count(const Record& record) {
    standings_->add(record);
    has_verdict_ =
        options_->sprt && options_->sprt->verdict(standings_->overall(0)) != Sprt::Verdict::kNone;
    is_over_ = has_verdict_;
  }

  std::string progress_text() const {
    const Tally tally = standings_->overall(0);
    std::string text = absl::StrCat(standings_->games(), "/", standings_->games() + games_left_,
                                    ": ", summary_line(tally));
    if (options_->sprt) {
      absl::StrAppendFormat(&text, ", LLR %.2f", options_->sprt->log_likelihood_ratio(tally));
    }
    return text;
  }

  const MatchPlan* plan_;
  const RunOptions* options_;
  // First, so that it inherits no open file.
  platform::Watchdog watchdog_;
  SteadyClock clock_;
  std::optional<AppendFile> out_;
  std::optional<AppendFile> log_;
  std::set<std::int64_t> played_before_;
  std::atomic<std::int64_t> next_ = 1;
  std::atomic<bool> is_over_ = false;

  // Guards what follows, and the order of games in the file.
  std::mutex mutex_;
  Standings* standings_;
  std::int64_t games_left_ = 0;
  bool has_verdict_ = false;
  absl::Status failure_;
  ProgressLine progress_;
};

}  // namespace

absl::Status run_match(const MatchPlan& plan, const RunOptions& options, Standings& standings) {
  return Runner(plan, options, standings).run();
}

}  // namespace dolmen::gomoku
