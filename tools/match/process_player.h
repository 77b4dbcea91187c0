#pragma once

#include <functional>
#include <memory>
#include <string>

#include "tools/match/plan.h"
#include "tools/match/player.h"
#include "tools/platform/child_process.h"

namespace dolmen::gomoku {

// What the engines of a match share.
struct Arena {
  const MatchPlan* plan;
  const Clock* clock;
  const platform::Watchdog* watchdog;
  // Ends every wait. The game is then void.
  std::function<bool()> is_called_off;
  // Takes each line to and from an engine. May be empty.
  std::function<void(absl::string_view)> log;
};

// A Gomocup engine in a process of its own, which `start` launches. `entrant` and `arena` must
// outlive it. `occasion` heads its lines in the log.
std::unique_ptr<Player> make_process_player(const Entrant& entrant, const Arena& arena,
                                            const std::string& occasion);

// Runs the engine once, for an error if it objects to the rule. Its games would be played by
// another rule, and say nothing.
absl::Status check_takes_rule(const Entrant& entrant, const Arena& arena);

}  // namespace dolmen::gomoku
