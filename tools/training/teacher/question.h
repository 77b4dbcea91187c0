#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "engine/gomoku/board.h"
#include "engine/gomoku/moves.h"

// What the teacher is shown of a position, and what it answers. model.py has the other side.
namespace dolmen::gomoku::teacher {

// For each point, row by row, as the side to move sees it:
//   0 to 3  on each line, the mover's `Shape` and, above 4 bits, the waiter's
//   4       empty, the mover's or the waiter's in 2 bits, then each side's `Threat` in 3
//   5       is allowed in 1 bit, the ranking in 2, is forbidden to Black in 1, then the role
inline constexpr int kPointBytes = 6;

// The replies to the pressure or, without any, the whole board. None is forbidden.
PointSet allowed_moves(const Board& board);

// `board` must have five in a row as its goal.
void write_question(const Board& board, std::span<std::uint8_t> bytes);

constexpr int place_in_question(Point point, BoardSize size) {
  return (point.y() * size.width) + point.x();
}

class Answer {
 public:
  static constexpr int floats_for(BoardSize size) { return size.area() + 1; }

  // A logit for each point, and then the value.
  Answer(std::span<const float> floats, BoardSize size) : floats_(floats), size_(size) {}

  float logit_of(Point move) const { return floats_[place_in_question(move, size_)]; }
  // For the side to move, from -1 to 1.
  float value() const { return floats_.back(); }
  std::span<const float> floats() const { return floats_; }

 private:
  std::span<const float> floats_;
  BoardSize size_;
};

// Turns a value for `colour` into one for Black, and back.
constexpr float sign_of(Colour colour) { return colour == Colour::kBlack ? 1 : -1; }

// Plays blocks of fours for as long as there is just one.
void play_forced_blocks(Board& board);

// Black's value, if threats or a short search by fours prove it. The teacher is asked only about
// other positions.
std::optional<float> proved_value(Board& board);

}  // namespace dolmen::gomoku::teacher
