#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "engine/gomoku/position.h"
#include "search/gomoku/core/searcher.h"

namespace dolmen::gomoku {

enum class Flaw : std::uint8_t { kNone, kMistake, kBlunder, kMissedWin };

// Scores are for the side that made the move.
struct ReviewedMove {
  Colour mover = Colour::kBlack;
  SearchResult played;
  // The move played, unless another scores higher.
  SearchResult best;

  // In win chance, from 0 to 1.
  double loss() const { return win_chance(best.score) - win_chance(played.score); }
  Flaw flaw() const;
};

// Each position is searched within `limits`. Only the last of `moves` may end the game.
// `on_progress` hears how many are done.
std::vector<ReviewedMove> review_game(Searcher& searcher, const Position& start,
                                      std::span<const Point> moves, const Limits& limits,
                                      const std::function<void(int)>& on_progress = {});

}  // namespace dolmen::gomoku
