#pragma once

#include <span>
#include <string>

#include "protocol/text/json.h"
#include "tools/tuning/journal.h"

// What a tuning came to. Each function takes one or more of its shards, whose values it averages.
namespace dolmen::gomoku {

std::string tuning_as_text(std::span<const Journal> shards);
Json tuning_as_json(std::span<const Journal> shards);

// A chart for each parameter, with its path in each shard.
std::string tuning_as_svg(std::span<const Journal> shards);
// How that begins.
inline constexpr absl::string_view kTuningPlotStart = R"(<svg class="dolmen-tuning")";

}  // namespace dolmen::gomoku
