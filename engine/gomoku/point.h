#pragma once

#include <array>
#include <cassert>
#include <compare>
#include <cstdint>
#include <vector>

#include "engine/keyed_array.h"

namespace dolmen::gomoku {

inline constexpr int kMinSide = 3;
inline constexpr int kMaxSide = 26;  // Every column has a letter.
inline constexpr int kMaxPoints = kMaxSide * kMaxSide;

enum class Direction : std::uint8_t { kRow, kColumn, kFalling, kRising };

// Not `inline`: the linker may take an inline array from a unit that is not optimised with the
// rest, and every unrolled loop over it then reads and tests its elements at run time.
constexpr std::array kDirections = {Direction::kRow, Direction::kColumn, Direction::kFalling,
                                    Direction::kRising};

template <typename Value>
using PerDirection = KeyedArray<Direction, Value, kDirections.size()>;

// A point of the board, counted from 0 at the top left. The default value is "no point".
class Point {
 public:
  static constexpr int kStride = 32;
  static constexpr int kIndexBits = 10;
  static constexpr int kIndexCount = 1 << kIndexBits;

  constexpr Point() = default;
  constexpr Point(int x, int y) : index_(static_cast<std::uint16_t>((y * kStride) + x)) {
    assert(x >= 0 && x < kMaxSide && y >= 0 && y < kMaxSide);
  }

  static constexpr Point from_index(int index) {
    assert(index >= 0 && index < kIndexCount);
    Point point;
    point.index_ = static_cast<std::uint16_t>(index);
    return point;
  }

  constexpr int x() const { return index_ % kStride; }
  constexpr int y() const { return index_ / kStride; }
  constexpr int index() const { return index_; }
  constexpr bool is_none() const { return *this == Point(); }

  // The point `steps` along a line, which must lie on the board.
  constexpr Point along(Direction direction, int steps) const {
    return from_index(index_ + (steps * kStep[direction]));
  }

  friend constexpr auto operator<=>(Point, Point) = default;

 private:
  static constexpr PerDirection<int> kStep = {1, kStride, 1 + kStride, 1 - kStride};

  std::uint16_t index_ = kIndexCount - 1;
};

template <typename Value>
using PerPoint = KeyedArray<Point, Value, Point::kIndexCount>;

// The number of king's moves between two points.
constexpr int distance(Point a, Point b) {
  const int across = a.x() > b.x() ? a.x() - b.x() : b.x() - a.x();
  const int down = a.y() > b.y() ? a.y() - b.y() : b.y() - a.y();
  return across > down ? across : down;
}

constexpr bool share_a_line(Point a, Point b) {
  const int across = a.x() - b.x();
  const int down = a.y() - b.y();
  return across == 0 || down == 0 || across == down || across == -down;
}

struct BoardSize {
  int width = 15;
  int height = 15;

  constexpr bool is_supported() const {
    return width >= kMinSide && width <= kMaxSide && height >= kMinSide && height <= kMaxSide;
  }
  constexpr bool contains(int x, int y) const {
    return x >= 0 && x < width && y >= 0 && y < height;
  }
  constexpr int area() const { return width * height; }
  constexpr Point centre() const { return {width / 2, height / 2}; }

  // Every point, row by row.
  std::vector<Point> points() const {
    std::vector<Point> points;
    points.reserve(area());
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) points.emplace_back(x, y);
    }
    return points;
  }

  friend constexpr bool operator==(BoardSize, BoardSize) = default;
};

}  // namespace dolmen::gomoku
