#pragma once

#include "protocol/gomoku/formats/record.h"
#include "tools/match/contestant.h"
#include "tools/match/plan.h"

namespace dolmen::gomoku {

// Plays one game between two fresh processes, judged by the referee.
Record play_game(const Arena& arena, const Fixture& fixture);

}  // namespace dolmen::gomoku
