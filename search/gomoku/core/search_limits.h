#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>

#include "engine/gomoku/board.h"
#include "engine/gomoku/point_set.h"
#include "eval/gomoku/score.h"
#include "search/clock.h"
#include "search/gomoku/time/time_budget.h"

namespace dolmen::gomoku {

enum class Purpose : std::uint8_t {
  kPlay,      // Only the move matters, so a forced one gets a glance.
  kAnalysis,  // The score matters too.
  kProof,     // Only a verdict matters, and the first will do.
};

// When a search ends: at the first of these. However tight they are, it yields a move.
struct Limits {
  // When the move's clock began to run.
  TimePoint start;
  std::optional<TimeBudget> time;
  std::optional<int> depth;
  std::optional<std::uint64_t> nodes;
  // Asked some thousand times a second, on the thread that called the search. May be empty.
  std::function<bool()> is_interrupted;
  // Moves not to consider at the root. They must leave a legal one.
  PointSet barred;
  Purpose purpose = Purpose::kPlay;
  // Shown each position that alpha-beta evaluates, on whichever thread does so. May be empty.
  std::function<void(const Board&, Score)> on_evaluation;
};

// What the threads of one search share besides the hash table: the node total and the order to
// stop.
class Supervisor {
 public:
  Supervisor(const Limits& limits, const Clock& clock) : limits_(&limits), clock_(&clock) {}

  const Limits& limits() const { return *limits_; }
  Duration elapsed() const { return clock_->now() - limits_->start; }
  std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }

  void add_nodes(std::uint64_t count) { nodes_.fetch_add(count, std::memory_order_relaxed); }
  void stop() { stopped_.store(true, std::memory_order_relaxed); }
  bool is_stopped() const { return stopped_.load(std::memory_order_relaxed); }

 private:
  const Limits* limits_;
  const Clock* clock_;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<bool> stopped_ = false;
};

// One thread's count of nodes. Every so often it reports them, and learns whether to stop.
class NodeMeter {
 public:
  // Only the leader asks `Limits::is_interrupted`.
  NodeMeter(Supervisor& supervisor, bool is_leader);

  void count() {
    if (++unreported_ >= batch_) report();
  }
  bool is_stopped() const { return stopped_; }
  const Limits& limits() const { return supervisor_->limits(); }

  void report();

 private:
  void plan_next_batch();
  bool has_reached_a_limit() const;

  Supervisor* supervisor_;
  bool is_leader_;
  bool stopped_ = false;
  std::uint64_t unreported_ = 0;
  std::uint64_t batch_ = 0;
};

}  // namespace dolmen::gomoku
