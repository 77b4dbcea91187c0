#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <string_view>

#include "engine/keyed_array.h"

// What happens in alpha-beta, counted so that an author can see what each heuristic does.
namespace dolmen::gomoku {

enum class Event : std::uint8_t {
  kVisit,
  kEndByRule,
  kHorizon,
  kHashProbe,
  kHashHit,
  kHashCutOff,
  kFutility,
  kRazoring,
  kEarlyWin,
  kSingularTest,
  kSingularExtension,
  kMultiCut,
  kNovelty,
  kMoveLoop,
  kCutOff,
  kFirstMoveCutOff,
  kCountPruning,
  kPriorityPruning,
  kMove,
  kReduction,
  kReductionUndone,
  kSearchByFours,
  kWinByFours,
};

struct EventName {
  std::string_view name;
  // The event that this is one case of, or itself.
  Event whole;
};

inline constexpr int kEventCount = static_cast<int>(Event::kWinByFours) + 1;
inline constexpr KeyedArray<Event, EventName, kEventCount> kEventNames = {std::to_array<EventName>({
    {"visits", Event::kVisit},
    {"ends_by_rule", Event::kVisit},
    {"horizons", Event::kVisit},
    {"hash_probes", Event::kVisit},
    {"hash_hits", Event::kHashProbe},
    {"hash_cut_offs", Event::kHashProbe},
    {"futility_prunings", Event::kHashProbe},
    {"razorings", Event::kHashProbe},
    {"early_wins", Event::kHashProbe},
    {"singular_tests", Event::kHashProbe},
    {"singular_extensions", Event::kSingularTest},
    {"multi_cuts", Event::kSingularTest},
    {"novelty_reductions", Event::kHashProbe},
    {"move_loops", Event::kMoveLoop},
    {"cut_offs", Event::kMoveLoop},
    {"first_move_cut_offs", Event::kCutOff},
    {"count_prunings", Event::kMoveLoop},
    {"priority_prunings", Event::kMoveLoop},
    {"moves", Event::kMove},
    {"reductions", Event::kMove},
    {"reductions_undone", Event::kReduction},
    {"searches_by_fours", Event::kSearchByFours},
    {"wins_by_fours", Event::kSearchByFours},
})};

// Each thread has its own, so that counting is one addition, with no branch and no lock.
class EventCounts {
 public:
  void add(Event event) { ++counts_[event]; }
  // Returns `has_happened`.
  bool add_if(bool has_happened, Event event) {
    counts_[event] += has_happened ? 1 : 0;
    return has_happened;
  }

  std::uint64_t operator[](Event event) const { return counts_[event]; }
  EventCounts& operator+=(const EventCounts& other) {
    std::ranges::transform(counts_.values, other.counts_.values, counts_.values.begin(),
                           std::plus());
    return *this;
  }

 private:
  KeyedArray<Event, std::uint64_t, kEventCount> counts_{};
};

}  // namespace dolmen::gomoku
