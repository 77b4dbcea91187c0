#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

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

// Starts the engine, sends each setting as INFO and then END, and returns the lines that it wrote
// after its OK. INFO has no answer to wait for, so only this shows what an engine makes of one.
absl::StatusOr<std::vector<std::string>> replies_to_info(const Entrant& entrant, const Arena& arena,
                                                         const std::vector<std::string>& settings);

}  // namespace dolmen::gomoku
