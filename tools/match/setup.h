#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "tools/match/plan.h"
#include "tools/match/statistics.h"

// From what a user types to the parts of a plan.
namespace dolmen::gomoku {

// Splits at spaces, except inside quotes. Nothing else is special, as there is no shell. The name
// of a file that exists is taken whole.
absl::StatusOr<std::vector<std::string>> split_command(const std::string& text);

// `settings` are "N:KEY=VALUE", with the keys name, turn-time, match-time, nodes and depth.
// `options` are "KEY=VALUE" for all, or "N:KEY=VALUE", and are sent as INFO.
absl::StatusOr<std::vector<Entrant>> make_entrants(const std::vector<std::string>& commands,
                                                   const EngineLimits& limits,
                                                   const std::vector<std::string>& settings,
                                                   const std::vector<std::string>& options);

// "0,20".
absl::StatusOr<Sprt> parse_sprt(absl::string_view text);

// From `source` if there is one, else the shipped ones, else generated. `seed` shuffles them.
absl::Status choose_openings(MatchPlan& plan, const std::optional<std::string>& source,
                             Origin origin, std::optional<std::uint64_t> seed);

}  // namespace dolmen::gomoku
