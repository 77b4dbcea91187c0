#pragma once

#include <optional>
#include <string>

#include "protocol/text/json.h"
#include "tools/match/standings.h"

// How standings are shown. Totals are the first engine's, against all its opponents.
namespace dolmen::gomoku {

// "39-19-2, Elo +120 (95%: +28 to +213)".
std::string summary_line(const Tally& tally);

std::string text_report(const Standings& standings, const std::optional<Sprt>& sprt);
Json json_report(const Standings& standings, const std::optional<Sprt>& sprt);

}  // namespace dolmen::gomoku
