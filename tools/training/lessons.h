#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "engine/gomoku/board.h"
#include "engine/gomoku/moves.h"
#include "protocol/gomoku/formats/selfplay.h"

// What both trainers learn from: games, and the positions in them.
namespace dolmen::gomoku {

// The games of some self-play files, ready to train on.
struct Corpus {
  Rule rule = Rule::kFreestyle;
  std::int64_t duplicates = 0;
  std::int64_t damaged_places = 0;
  std::vector<SelfplayGame> training;
  // Every tenth game. Positions of one game are too much alike to test each other.
  std::vector<SelfplayGame> held_out;

  std::int64_t games() const { return std::ssize(training) + std::ssize(held_out); }
};

// The order of files and games has no effect. Without `rule`, all games must be of one.
absl::StatusOr<Corpus> load_corpus(std::span<const std::string> files, std::optional<Rule> rule);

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
