#pragma once

#include "engine/gomoku/position.h"
#include "engine/gomoku/proof/proof.h"

// Exhaustive search with the referee alone. Plies count the winning stone.
namespace dolmen::gomoku::oracle {

bool is_legal(const Position& position, Point move);
bool move_wins_within(const Position& position, Point move, int plies);
bool wins_within(const Position& position, int plies);
// Having no legal move counts as a loss in two plies.
bool loses_within(const Position& position, int plies);

// Plain minimax, to the end of the game.
GameValue value_of(const Position& position);

}  // namespace dolmen::gomoku::oracle
