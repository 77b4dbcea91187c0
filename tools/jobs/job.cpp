#include "tools/jobs/job.h"

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <filesystem>
#include <future>
#include <system_error>
#include <utility>
#include <vector>

#include "absl/strings/str_split.h"
#include "protocol/io/files.h"
#include "protocol/text/text.h"

namespace dolmen {

absl::StatusOr<AppendFile> AppendFile::open(const FileName& path) {
  platform::File file = platform::File::open_to_append(path.path());
  if (!file.is_open()) return file_error(path);
  return AppendFile(path, std::move(file));
}

std::size_t AppendFile::size() const { return std::max<std::int64_t>(file_.size(), 0); }

// Some network file systems have no locks, which is no reason to refuse them.
absl::Status AppendFile::lock() const {
  if (file_.try_lock()) return absl::OkStatus();
  return absl::UnavailableError(path_.string() + ": another process is writing to it");
}

absl::Status AppendFile::cut_off(std::size_t last_bytes) const {
  const auto kept = static_cast<std::int64_t>(size() - std::min(size(), last_bytes));
  return last_bytes == 0 || file_.resize(kept) ? absl::OkStatus() : file_error(path_);
}

absl::Status AppendFile::append(absl::string_view piece) const {
  for (std::size_t done = 0; done < piece.size();) {
    const std::ptrdiff_t written = file_.write_some(piece.substr(done));
    if (written < 0 && errno != EINTR) {
      absl::Status status = file_error(path_);
      status.Update(cut_off(done));
      return status;
    }
    done += std::max<std::ptrdiff_t>(written, 0);
  }
  return absl::OkStatus();
}

absl::StatusOr<Shard> parse_shard(absl::string_view text) {
  const std::pair<absl::string_view, absl::string_view> parts =
      absl::StrSplit(text, absl::MaxSplits('/', 1));
  const std::int64_t count = parse_integer(parts.second, 1, 1'000'000).value_or(0);
  const absl::StatusOr<std::int64_t> index = parse_integer(parts.first, 0, count);
  if (count == 0 || !index.ok()) return invalid(in_quotes(text), " is not a shard such as 2/8");
  return Shard{*index % count, count};
}

void run_in_parallel(int threads, absl::FunctionRef<void(int)> work) {
  std::vector<std::future<void>> others(threads - 1);
  // If this is left unset, the threads that wait for it end without working.
  std::promise<void> all_started;
  const auto wait_and_work = [work, signal = all_started.get_future().share()](int i) {
    signal.get();
    work(i);
  };
  try {
    for (int i = 1; i < threads; ++i) {
      others[i - 1] = std::async(std::launch::async, wait_and_work, i);
    }
  } catch (const std::system_error& error) {
    throw std::system_error(error.code(), absl::StrCat("cannot start ", threads, " threads"));
  }
  all_started.set_value();
  work(0);
  for (std::future<void>& other : others) other.get();
}

bool are_one_file(const FileName& a, const FileName& b) {
  std::error_code ignored;
  const auto full_name = [&](const FileName& name) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(name.path(), ignored),
                                             ignored);
  };
  return std::filesystem::equivalent(a.path(), b.path(), ignored) ||
         (!full_name(a).empty() && full_name(a) == full_name(b));
}

absl::Status Job::run() {
  if (options_->out) RETURN_IF_ERROR(open_file(*options_->out));
  if (is_settled()) return absl::OkStatus();
  games_in_all_ = games_done_ = std::ssize(played_before_);
  for (std::int64_t number = 1; number <= last_number_; ++number) {
    if (is_missing(number)) ++games_in_all_;
  }
  run_in_parallel(options_->threads, [this](int) { play_games(); });
  if (!failure_.ok() || games_done_ == games_in_all_ || is_settled()) return failure_;
  return absl::CancelledError(options_->out ? "interrupted; --resume goes on from here"
                                            : "interrupted");
}

absl::Status Job::open_file(const FileName& path) {
  const IfExists if_exists = options_->if_exists;
  RETURN_IF_ERROR(check_output(path, if_exists != IfExists::kRefuse, options_->inputs,
                               "--resume goes on with it, and --overwrite replaces it"));
  ASSIGN_OR_RETURN(out_, AppendFile::open(path));
  RETURN_IF_ERROR(out_->lock());
  if (if_exists == IfExists::kResume) RETURN_IF_ERROR(resume(*out_));
  if (if_exists == IfExists::kOverwrite) RETURN_IF_ERROR(out_->cut_off(out_->size()));
  return out_->size() == 0 ? out_->append(header()) : absl::OkStatus();
}

bool Job::is_missing(std::int64_t number) const {
  return is_scheduled(number) && !played_before_.contains(number);
}

void Job::play_games() {
  try {
    for (auto number = next_number_++; number <= last_number_ && !is_called_off();
         number = next_number_++) {
      if (is_missing(number)) play(number);
    }
  } catch (...) {
    is_over_ = true;
    throw;
  }
}

void Job::finish(absl::string_view game, absl::FunctionRef<void()> count) {
  const std::scoped_lock lock(mutex_);
  if (is_over_) return;
  if (out_) failure_.Update(out_->append(game));
  if (failure_.ok()) count();
  if (!failure_.ok() || is_settled()) is_over_ = true;
  ++games_done_;
  if (progress_.is_due()) {
    progress_.show(absl::StrCat(games_done_, "/", games_in_all_, ": ", progress_text()));
  }
}

void Job::warn(absl::string_view text) const {
  progress_.erase();
  options_->warn(text);
}

void Job::fail_on(const absl::Status& status) {
  if (status.ok()) return;
  const std::scoped_lock lock(mutex_);
  failure_.Update(status);
  is_over_ = true;
}

}  // namespace dolmen
