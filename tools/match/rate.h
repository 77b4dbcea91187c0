#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "protocol/gomoku/formats/input.h"
#include "tools/match/standings.h"

namespace dolmen::gomoku {

struct MergedGames {
  Standings standings;
  // What was left out: a game that came before, a game without a result or
  // two names, and a last game that was only half written.
  std::int64_t duplicates = 0;
  std::int64_t unrated = 0;
  std::int64_t torn = 0;
  // Each stood for several builds, which are rated apart.
  std::vector<std::string> shared_names;
};

inline constexpr std::size_t kMaxRatedPlayers = 100'000;

// At least one game must count.
absl::StatusOr<MergedGames> merge_games(const std::vector<std::string>& files,
                                        const ReadOptions& options = {},
                                        KnownBy known_by = KnownBy::kBuild);

}  // namespace dolmen::gomoku
