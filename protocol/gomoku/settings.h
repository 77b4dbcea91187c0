#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "absl/status/status.h"
#include "engine/gomoku/rule.h"
#include "protocol/gomoku/command.h"
#include "protocol/pending_errors.h"
#include "search/clock.h"
#include "search/gomoku/search_limits.h"
#include "search/gomoku/searcher.h"

namespace dolmen::gomoku {

// What INFO has said, and what that means for the next search. It lasts across games.
class Settings {
 public:
  // `max_threads` is the most that `thread_num` can ask for.
  explicit Settings(int max_threads) : max_threads_(max_threads) {}

  void apply(const command::Info& info);
  // Reports, once, the impossible values that no later INFO has corrected.
  absl::Status take_error() { return errors_.take(); }

  // These keep the match clock for managers that do not send `time_left`.
  void on_new_game();
  void on_move(Duration spent);

  Rule rule() const { return rule_; }
  Limits limits(int empty_points) const;
  Resources resources() const;

 private:
  void set(command::InfoKey key, std::int64_t value);
  void set_time_left(Duration left);
  TimeControl time_control() const;
  std::size_t wanted_table_bytes() const;

  int max_threads_;
  Rule rule_ = Rule::kFreestyle;
  std::optional<Duration> turn_time_;
  std::optional<Duration> match_time_;
  std::optional<Duration> time_left_;
  bool time_left_is_fresh_ = false;
  Duration spent_in_game_{};
  // What the manager has lately charged for a move beyond the time that it took here.
  Duration lag_{};
  std::optional<int> max_depth_;
  std::optional<std::uint64_t> max_nodes_;
  std::optional<std::size_t> max_memory_;
  std::optional<std::size_t> hash_bytes_;
  int threads_ = 1;
  PendingErrors<command::InfoKey> errors_;
};

// Whether a search under `limits` ends within a time that anybody would wait for.
bool is_bounded(const Limits& limits);

}  // namespace dolmen::gomoku
