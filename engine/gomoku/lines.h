#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/gomoku/colour.h"
#include "engine/gomoku/point.h"
#include "engine/gomoku/position.h"
#include "engine/gomoku/rule.h"

namespace dolmen::gomoku {

// Consecutive cells of one line, two bits each, the first in the lowest bits.
using LineBits = std::uint64_t;

inline constexpr int kBitsPerCell = 2;

constexpr LineBits mask_of_cells(int count) { return (LineBits{1} << (kBitsPerCell * count)) - 1; }

constexpr Cell cell_in(LineBits bits, int index) {
  return static_cast<Cell>((bits >> (kBitsPerCell * index)) & mask_of_cells(1));
}

constexpr LineBits with_cell(LineBits bits, int index, Cell cell) {
  const int shift = kBitsPerCell * index;
  return (bits & ~(mask_of_cells(1) << shift)) | (static_cast<LineBits>(cell) << shift);
}

// The lower bit of every cell that is empty.
constexpr LineBits empty_cells_in(LineBits bits) {
  constexpr LineBits kLowerBits = 0x5555'5555'5555'5555;
  return ~(bits | (bits >> 1)) & kLowerBits;
}

// The stones as one word per row, column and diagonal. A word is a ring of 32 cells, of which at
// least six are wall, so a rotation yields the cells round any point with no test for the edge.
class Lines {
 public:
  explicit Lines(const Position& position) {
    for (auto& words : words_.values) words.fill(~LineBits{0});
    for (const Point point : position.size().points()) {
      toggle(point, Cell::kWall);
      toggle(point, position.at(point));
    }
  }

  Cell at(Point point) const { return cell_in(words_[Direction::kRow][point.y()], point.x()); }

  // The line through `point`, starting `reach` cells before it.
  LineBits around(Point point, Direction direction, int reach) const {
    return std::rotr(words_[direction][line_of(point, direction)],
                     kBitsPerCell * (place_of(point, direction) - reach));
  }

  // Puts `cell` on an empty point, or takes it off again.
  void toggle(Point point, Cell cell) {
    for (const Direction direction : kDirections) {
      words_[direction][line_of(point, direction)] ^=
          static_cast<LineBits>(cell) << (kBitsPerCell * place_of(point, direction));
    }
  }

  friend bool operator==(const Lines&, const Lines&) = default;

 private:
  static constexpr int kCellsPerWord = 64 / kBitsPerCell;
  static_assert(kCellsPerWord - kMaxSide >= kMaxReach, "a window must not wrap round the ring");

  static constexpr int line_of(Point point, Direction direction) {
    switch (direction) {
      case Direction::kRow:
        return point.y();
      case Direction::kColumn:
        return point.x();
      case Direction::kFalling:
        return point.x() - point.y() + kMaxSide - 1;
      case Direction::kRising:
        break;
    }
    return point.x() + point.y();
  }

  static constexpr int place_of(Point point, Direction direction) {
    return direction == Direction::kColumn ? point.y() : point.x();
  }

  PerDirection<std::array<LineBits, (2 * kMaxSide) - 1>> words_{};
};

}  // namespace dolmen::gomoku
