#pragma once

#include <cstdint>

namespace dolmen::gomoku {

// What a stone would make along one line. Each class is defined by what one more stone can turn
// it into, so broken shapes, edges and every rule's exceptions need no mention.
enum class Shape : std::uint8_t {
  kDead,           // Can never become a five.
  kOne,            // Can become a two.
  kOpenOne,        // Can become an open two.
  kTwo,            // Can become a three.
  kOpenTwo,        // Can become an open three in one or two ways,
  kWideTwo,        // in three ways,
  kFreeTwo,        // or in more.
  kThree,          // Can become a four.
  kOpenThree,      // Can become an open four in one way,
  kWideThree,      // or in more.
  kFour,           // Can become a five, but one enemy stone stops that.
  kOpenFour,       // Can become a five whatever the enemy plays.
  kFive,           // Wins.
  kForbiddenLine,  // Renju, Black only: an overline, or two fours in this one line.
};

inline constexpr int kShapeCount = static_cast<int>(Shape::kForbiddenLine) + 1;

constexpr bool is_open_two(Shape shape) {
  return shape >= Shape::kOpenTwo && shape <= Shape::kFreeTwo;
}

constexpr bool is_open_three(Shape shape) {
  return shape == Shape::kOpenThree || shape == Shape::kWideThree;
}

constexpr bool is_four(Shape shape) { return shape == Shape::kFour || shape == Shape::kOpenFour; }

// The shapes of one point in its four directions, four bits each.
using PackedShapes = std::uint16_t;

inline constexpr int kBitsPerShape = 4;
static_assert(kShapeCount <= 1 << kBitsPerShape);

}  // namespace dolmen::gomoku
