#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

#include "absl/functional/function_ref.h"
#include "engine/gomoku/board.h"
#include "engine/gomoku/moves.h"
#include "tools/training/corpus.h"

// What both trainers learn from.
namespace dolmen::gomoku {

// A position of a game that is worth learning from.
struct Lesson {
  const Board* board = nullptr;
  Pressure pressure = Pressure::kNone;
  // The moves to choose from, the best first. None if there was no real choice. As in the search,
  // they include forbidden points, which the policy must learn to rank low.
  std::vector<Point> moves;
  // For the first few of those, the chance of being the best. They sum to 1.
  std::vector<float> chances;

  // Three views of the chance that the side to move wins, with a draw as half. A label has one
  // value for all three.
  float result = 0;
  // The search's. An only move gets no search worth the name.
  std::optional<float> score;
  // A fading average of that score and the later ones, which see further.
  float hindsight = 0;

  // What a net learns to predict.
  float target(float score_share) const { return std::lerp(result, hindsight, score_share); }
};

inline constexpr float kNetScoreShare = 0.9F;

// Whether the side to move has a static win, or one by fours that so many nodes find.
bool wins_by_fours(Board& board, std::uint64_t nodes);

// Leaves out what the search never asks the weights: positions with a four to block or a win by
// fours, and the choice between moves that all lose.
void for_each_lesson(const TrainingGame& game, absl::FunctionRef<void(const Lesson&)> learn);

}  // namespace dolmen::gomoku
