#pragma once

#include <optional>
#include <vector>

#include "absl/functional/function_ref.h"
#include "engine/gomoku/board.h"
#include "engine/gomoku/moves.h"
#include "protocol/gomoku/formats/selfplay.h"

namespace dolmen::gomoku {

// A position of a game that is worth learning from.
struct Lesson {
  const Board* board = nullptr;
  Pressure pressure = Pressure::kNone;
  // The moves to choose from, the search's first. None if there was no real choice.
  std::vector<Point> moves;

  // Three views of the chance that the side to move wins, with a draw as half.
  float result = 0;
  // The search's. An only move gets no search worth the name.
  std::optional<float> score;
  // A fading average of that score and the later ones, which see further.
  float hindsight = 0;
};

// Leaves out what the search never asks the weights: positions with a four to block or a win by
// fours, and the choice between moves that all lose.
void for_each_lesson(const SelfplayGame& game, absl::FunctionRef<void(const Lesson&)> learn);

}  // namespace dolmen::gomoku
