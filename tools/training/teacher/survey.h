#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "eval/gomoku/weights.h"
#include "protocol/gomoku/formats/selfplay.h"
#include "tools/training/labels/explorer.h"

namespace dolmen::gomoku::teacher {

// Positions for the teacher to label: those of the engine's games, and many more from the trees of
// its searches.
class Survey {
 public:
  // Plays the games from number `first` on. The recipe's seed becomes the source of the labels.
  Survey(const Recipe& recipe, const Weights& weights, std::uint32_t first, int games, int threads);

  BoardSize size() const { return recipe_.size; }
  std::size_t positions() const { return positions_; }

  void write_questions(std::span<std::uint8_t> questions) const;
  // Returns the games' records.
  std::string labelled_with(std::span<const float> answers) const;

 private:
  struct SurveyedGame {
    std::uint32_t number = 0;
    // That of its first line among all the positions.
    std::size_t first_place = 0;
    std::vector<Line> lines;
  };

  // Calls `visit(game)` for each game, on several threads.
  void for_each_game(auto visit) const;
  // Calls `visit(board, line, place)` for each line.
  void for_each_line(const SurveyedGame& game, auto visit) const;

  Recipe recipe_;
  int threads_;
  std::vector<SurveyedGame> games_;
  std::size_t positions_ = 0;
};

}  // namespace dolmen::gomoku::teacher
