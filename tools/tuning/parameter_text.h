#pragma once

#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "protocol/text/json.h"
#include "search/gomoku/core/parameters.h"
#include "tools/tuning/spsa.h"

// Parameters, as people name and read them.
namespace dolmen::gomoku {

// All of Dolmen's, with their defaults and ranges.
std::string list_parameters_as_text();
Json list_parameters_as_json();

// The defaults, but for each "NAME=VALUE".
absl::StatusOr<Parameters> parameters_with(std::span<const std::string> settings);

// "NAME[=START[,MIN,MAX[,STEP]]]". Dolmen's parameter of that name supplies what is left out.
absl::StatusOr<TunedParameter> parse_tuned_parameter(absl::string_view text);
// Its name is safe in any text, and its numbers leave room to move.
absl::Status check_is_tunable(const TunedParameter& parameter);
// That the search in this process takes all of its range, and would feel it.
absl::Status check_is_dolmens(const TunedParameter& parameter, bool has_clock);

// Those of Dolmen's that games can measure.
std::vector<TunedParameter> usual_tuned_parameters(bool has_clock);

}  // namespace dolmen::gomoku
