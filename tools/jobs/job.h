#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "protocol/io/file_name.h"
#include "tools/platform/file.h"
#include "tools/terminal/progress.h"

// What long runs share: threads, shards, and a file to resume from.
namespace dolmen {

// A file that grows by whole pieces.
class AppendFile {
 public:
  // Creates it if need be.
  static absl::StatusOr<AppendFile> open(const FileName& path);

  const FileName& path() const { return path_; }
  std::size_t size() const;
  // Keeps out other writers until the file is closed.
  absl::Status lock() const;
  absl::Status cut_off(std::size_t last_bytes) const;
  // In one write, so that threads and processes do not mix their pieces. A piece that does not fit
  // on the disk is taken back.
  absl::Status append(absl::string_view piece) const;

 private:
  AppendFile(FileName path, platform::File file) : path_(std::move(path)), file_(std::move(file)) {}

  FileName path_;
  platform::File file_;
};

// One machine's share of numbered work: the numbers that leave remainder `index`.
struct Shard {
  std::int64_t index = 0;
  std::int64_t count = 1;

  bool holds(std::int64_t number) const { return number % count == index; }

  friend bool operator==(const Shard&, const Shard&) = default;
};

// "2/8". Shards count from 1 or from 0: the last and number 0 are the same.
absl::StatusOr<Shard> parse_shard(absl::string_view text);

// Calls `work` with each number below `threads`, all at once. If the system will not start so many,
// it does none of the work and throws `std::system_error`.
void run_in_parallel(int threads, absl::FunctionRef<void(int)> work);

// The even share of `items` that falls to one of several threads.
template <typename Item>
std::span<Item> share_of(std::span<Item> items, int thread, int threads) {
  const std::size_t first = items.size() * thread / threads;
  return items.subspan(first, (items.size() * (thread + 1) / threads) - first);
}

// Whether two outputs would be one file, under whatever names, and whether or not it exists yet.
bool are_one_file(const FileName& a, const FileName& b);

enum class IfExists : std::uint8_t { kRefuse, kResume, kOverwrite };

struct JobOptions {
  int threads = 1;
  std::optional<FileName> out;
  IfExists if_exists = IfExists::kRefuse;
  // The files that the job reads, which no output may be.
  std::vector<FileName> inputs;
  // Asked from any thread.
  std::function<bool()> is_interrupted = [] { return false; };
  std::function<void(absl::string_view)> warn = [](absl::string_view) {};
};

// Games numbered from 1, played on several threads. Each is appended to a file as it ends, so that
// a run that was stopped in any way can be resumed.
class Job {
 public:
  virtual ~Job() = default;

  absl::Status run();

 protected:
  // `options` must outlive this.
  Job(const JobOptions& options, std::int64_t last_number)
      : options_(&options), last_number_(last_number) {}

  // For `resume`. False if the file had that game before.
  bool recall(std::int64_t number) { return played_before_.insert(number).second; }
  // For `play`: stores a game and calls `count`, one thread at a time, unless the job is over.
  void finish(absl::string_view game, absl::FunctionRef<void()> count);
  void fail_on(const absl::Status& status);
  // Before the threads start, or within `count`.
  void warn(absl::string_view text) const;
  bool is_called_off() const { return is_over_ || options_->is_interrupted(); }

 private:
  // What a file starts with, before its games.
  virtual std::string header() const { return ""; }
  // Counts the file's games and cuts off a torn one. A file of another job must stay as it is.
  virtual absl::Status resume(const AppendFile& file) = 0;
  virtual bool is_scheduled(std::int64_t number) const = 0;
  virtual void play(std::int64_t number) = 0;
  // Whether the games so far make the rest needless.
  virtual bool is_settled() const { return false; }
  virtual std::string progress_text() const = 0;

  absl::Status open_file(const FileName& path);
  bool is_missing(std::int64_t number) const;
  void play_games();

  const JobOptions* options_;
  std::int64_t last_number_;
  std::optional<AppendFile> out_;
  absl::flat_hash_set<std::int64_t> played_before_;
  std::atomic<std::int64_t> next_number_ = 1;
  std::atomic<bool> is_over_ = false;

  // Guards what follows, and the order of games in the file.
  std::mutex mutex_;
  std::int64_t games_done_ = 0;
  std::int64_t games_in_all_ = 0;
  absl::Status failure_;
  ProgressLine progress_;
};

}  // namespace dolmen
