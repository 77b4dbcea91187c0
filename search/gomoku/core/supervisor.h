#pragma once

#include <atomic>
#include <cstdint>

#include "search/clock.h"
#include "search/gomoku/core/search_limits.h"

namespace dolmen::gomoku {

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
