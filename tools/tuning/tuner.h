#pragma once

#include <cstdint>
#include <vector>

#include "eval/gomoku/weights.h"
#include "tools/jobs/job.h"
#include "tools/match/plan.h"
#include "tools/tuning/journal.h"

namespace dolmen::gomoku {

struct TuningPlan {
  // Its one entrant plays both sides. If it has no openings, each pair gets a new one.
  MatchPlan match;
  // Dolmen's search plays, with `weights` and the entrant's limits and options, in place of the
  // entrant's command. It has no match clock.
  bool is_in_process = false;
  WeightSet weights;
  std::vector<TunedParameter> parameters;
  double rate = 0.005;
  std::uint32_t seed = 1;
};

// Plays the plan's pairs, and puts them and any resumed ones in `journal`. That holds also if it is
// interrupted.
absl::Status run_tuning(const TuningPlan& plan, const JobOptions& options, Journal& journal);

}  // namespace dolmen::gomoku
