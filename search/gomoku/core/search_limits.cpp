#include "search/gomoku/core/search_limits.h"

#include <algorithm>
#include <chrono>

namespace dolmen::gomoku {
namespace {

// Early nodes may be the first to touch a page of the hash table, which in a virtual machine can
// take milliseconds. So the batches between looks at the clock start small, and grow.
constexpr std::uint64_t kSmallestBatch = 2;
constexpr std::uint64_t kLargestBatch = 128;
// Even "move at once" gets a glance at the board, which takes well under a millisecond
// unless those pages hold it up.
constexpr std::uint64_t kNodesOfAGlance = 256;
constexpr Duration kLongestGlance = std::chrono::milliseconds(15);

}  // namespace

NodeMeter::NodeMeter(Supervisor& supervisor, bool is_leader)
    : supervisor_(&supervisor), is_leader_(is_leader) {
  plan_next_batch();
}

void NodeMeter::report() {
  supervisor_->add_nodes(unreported_);
  unreported_ = 0;
  if (has_reached_a_limit()) supervisor_->stop();
  stopped_ = supervisor_->is_stopped();
  plan_next_batch();
}

void NodeMeter::plan_next_batch() {
  batch_ = std::clamp(supervisor_->nodes() / kLargestBatch, kSmallestBatch, kLargestBatch);
  if (const auto limit = supervisor_->limits().nodes) {
    batch_ = std::min(batch_, *limit - std::min(*limit, supervisor_->nodes()));
  }
}

bool NodeMeter::has_reached_a_limit() const {
  const Limits& limits = supervisor_->limits();
  const std::uint64_t nodes = supervisor_->nodes();
  if (limits.nodes && nodes >= *limits.nodes) return true;
  if (nodes < kNodesOfAGlance) {
    return limits.time && supervisor_->elapsed() >= std::max(limits.time->maximum, kLongestGlance);
  }
  if (limits.time && supervisor_->elapsed() >= limits.time->maximum) return true;
  return is_leader_ && limits.is_interrupted && limits.is_interrupted();
}

}  // namespace dolmen::gomoku
