#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "absl/status/status.h"
#include "protocol/io/file_name.h"
#include "tools/jobs/append_file.h"
#include "tools/match/plan.h"
#include "tools/match/standings.h"

namespace dolmen::gomoku {

struct RunOptions {
  int concurrency = 1;
  std::optional<Sprt> sprt;
  std::optional<FileName> out;
  IfExists if_exists = IfExists::kRefuse;
  std::optional<FileName> log;
  // Asked from any thread. Games in progress are then dropped. May be empty.
  std::function<bool()> is_interrupted;
};

// Plays the plan's games, and adds them and any resumed ones to `standings`. These hold also if it
// fails part of the way.
absl::Status run_match(const MatchPlan& plan, const RunOptions& options, Standings& standings);

}  // namespace dolmen::gomoku
