#pragma once

#include <cstdint>

namespace dolmen::gomoku {

// What a stone would make along one line. Each class is defined by what one more stone can turn
// it into, so broken shapes, edges and every rule's exceptions need no mention. Where another
// length wins, a "five" is a row of that length, a "four" one stone short of it, and so on.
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

// The part of a shape that tactics depend on.
enum class LineThreat : std::uint8_t { kNone, kOpenThree, kFour, kOpenFour, kFive, kForbidden };

inline constexpr int kLineThreatCount = static_cast<int>(LineThreat::kForbidden) + 1;

constexpr LineThreat threat_in(Shape shape) {
  switch (shape) {
    case Shape::kFour:
      return LineThreat::kFour;
    case Shape::kOpenFour:
      return LineThreat::kOpenFour;
    case Shape::kFive:
      return LineThreat::kFive;
    case Shape::kForbiddenLine:
      return LineThreat::kForbidden;
    default:
      return is_open_three(shape) ? LineThreat::kOpenThree : LineThreat::kNone;
  }
}

constexpr bool is_four(LineThreat threat) {
  return threat == LineThreat::kFour || threat == LineThreat::kOpenFour;
}
constexpr bool is_four(Shape shape) { return is_four(threat_in(shape)); }

}  // namespace dolmen::gomoku
