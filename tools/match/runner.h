#pragma once

#include <optional>

#include "tools/jobs/job.h"
#include "tools/match/plan.h"
#include "tools/match/standings.h"

namespace dolmen::gomoku {

struct RunOptions {
  // An interruption drops the games in progress.
  JobOptions job;
  std::optional<Sprt> sprt;
  std::optional<FileName> log;
  // By build, an engine must stay as it was in the match's first game.
  KnownBy known_by = KnownBy::kBuild;
  // Otherwise an engine that keeps failing stops the match.
  bool keeps_going = false;
};

// Plays the plan's games, and adds them and any resumed ones to `standings`. These hold also if it
// fails part of the way.
absl::Status run_match(const MatchPlan& plan, const RunOptions& options, Standings& standings);

}  // namespace dolmen::gomoku
