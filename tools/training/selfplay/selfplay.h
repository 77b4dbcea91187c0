#pragma once

#include <cstdint>

#include "protocol/gomoku/formats/selfplay.h"
#include "search/gomoku/core/searcher.h"
#include "search/gomoku/opening/opening_generator.h"
#include "tools/jobs/job.h"

namespace dolmen::gomoku {

inline constexpr std::size_t kSelfplayTableBytes = std::size_t{2} << 20;

// Scattered stones that a short search finds roughly even.
Opening random_opening(Searcher& searcher, const Recipe& recipe, std::uint32_t number);

// One game from a random opening. What `searcher` did before has no effect on it.
SelfplayGame play_against_itself(Searcher& searcher, const Recipe& recipe, std::uint32_t number);

// Whether a side announced a win, and then did not win.
bool has_broken_promise(const SelfplayGame& game);

struct SelfplayPlan {
  Weights weights;
  JobOptions job;
  Shard shard;
  // Its checksum is taken from the weights.
  Recipe recipe = {.seed = 1};
  // In all shards.
  std::uint32_t games = 1000;
};

// With the checksum of its weights.
Recipe recipe_of(const SelfplayPlan& plan);
// Why a file is not resumed.
absl::Status holds_other_games(const FileName& path);

// Of all the games in the file.
struct SelfplayTotals {
  std::int64_t games = 0;
  std::int64_t positions = 0;
  PerColour<std::int64_t> wins{};
  std::int64_t broken_promises = 0;

  std::int64_t draws() const { return games - wins[Colour::kBlack] - wins[Colour::kWhite]; }
};

absl::StatusOr<SelfplayTotals> run_selfplay(const SelfplayPlan& plan);

}  // namespace dolmen::gomoku
