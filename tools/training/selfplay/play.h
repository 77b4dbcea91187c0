#pragma once

#include <cstdint>

#include "protocol/gomoku/formats/selfplay.h"
#include "search/gomoku/core/searcher.h"

namespace dolmen::gomoku {

// One game from a random opening. What `searcher` did before has no effect on it.
SelfplayGame play_against_itself(Searcher& searcher, const Recipe& recipe, std::uint32_t number);

// Whether a side announced a win, and then did not win.
bool has_broken_promise(const SelfplayGame& game);

}  // namespace dolmen::gomoku
