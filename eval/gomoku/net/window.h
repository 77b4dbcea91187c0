#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/gomoku/lines.h"

// The net's input. Each line through an empty point selects a row of weights, by the four cells on
// each side of the point.
namespace dolmen::gomoku::net {

inline constexpr int kReach = 4;

// Nothing beyond a wall matters, so half a window is a run of up to four cells of three kinds.
inline constexpr int kHalves = 1 + 3 + 9 + 27 + 81;
// Straight lines and diagonals cross differently, and so have rows of their own.
inline constexpr int kLineKinds = 2;
inline constexpr int kRows = kLineKinds * kHalves * kHalves;

using RowIndex = std::uint16_t;

struct Half {
  // Nearest first.
  std::array<Cell, kReach> cells{};
  // The number of the half in which the colours are exchanged.
  int exchanged = 0;
  bool has_stone = false;
};

// Halves are numbered in bijective base 3, which gives every run of digits its own number.
constexpr int number_of_half(const std::array<Cell, kReach>& cells) {
  int number = 0;
  for (int i = 0; i < kReach && cells[i] != Cell::kWall; ++i) {
    number = (3 * number) + static_cast<int>(cells[i]) + 1;
  }
  return number;
}

struct HalfTables {
  static constexpr int kKeys = 1 << (kBitsPerCell * kReach);

  std::array<Half, kHalves> by_number{};
  // What the cells before a point, and those after it, add to the index of a row.
  std::array<RowIndex, kKeys> back{};
  std::array<RowIndex, kKeys> front{};
};

inline constexpr HalfTables kHalfTables = [] {
  constexpr std::array kExchanged = {Cell::kEmpty, Cell::kWhite, Cell::kBlack, Cell::kWall};
  HalfTables tables;
  for (LineBits key = 0; key < HalfTables::kKeys; ++key) {
    Half half;
    std::array<Cell, kReach> exchanged{};
    LineBits reversed = 0;
    for (int i = 0; i < kReach; ++i) {
      half.cells[i] = i > 0 && half.cells[i - 1] == Cell::kWall ? Cell::kWall : cell_in(key, i);
      exchanged[i] = kExchanged[static_cast<int>(half.cells[i])];
      half.has_stone = half.has_stone || exchanged[i] != half.cells[i];
      reversed = with_cell(reversed, kReach - 1 - i, cell_in(key, i));
    }
    half.exchanged = number_of_half(exchanged);
    const int number = number_of_half(half.cells);
    tables.by_number[number] = half;
    tables.front[key] = static_cast<RowIndex>(number);
    tables.back[reversed] = static_cast<RowIndex>(number * kHalves);
  }
  return tables;
}();

// A row's index, taken apart.
struct Window {
  int line_kind = 0;
  int back = 0;
  int front = 0;

  static constexpr Window of_row(int row) {
    return {row / (kHalves * kHalves), row / kHalves % kHalves, row % kHalves};
  }
  constexpr int row() const { return (((line_kind * kHalves) + back) * kHalves) + front; }
  constexpr bool has_stone() const {
    return kHalfTables.by_number[back].has_stone || kHalfTables.by_number[front].has_stone;
  }
};

constexpr RowIndex first_row_for(Direction direction) {
  return static_cast<RowIndex>(Window{.line_kind = direction >= Direction::kFalling ? 1 : 0}.row());
}

// `cells` starts `kReach` cells before the point.
constexpr RowIndex row_of(LineBits cells, RowIndex first_row) {
  constexpr LineBits kHalf = mask_of_cells(kReach);
  return static_cast<RowIndex>(first_row + kHalfTables.back[cells & kHalf] +
                               kHalfTables.front[(cells >> (kBitsPerCell * (kReach + 1))) & kHalf]);
}

inline PerDirection<RowIndex> rows_at(const Lines& lines, Point point) {
  PerDirection<RowIndex> rows{};
  for (const Direction direction : kDirections) {
    rows[direction] = row_of(lines.around(point, direction, kReach), first_row_for(direction));
  }
  return rows;
}

constexpr int mirror_of(int row) {
  const Window window = Window::of_row(row);
  return Window{window.line_kind, window.front, window.back}.row();
}

constexpr int with_colours_exchanged(int row) {
  const Window window = Window::of_row(row);
  return Window{window.line_kind, kHalfTables.by_number[window.back].exchanged,
                kHalfTables.by_number[window.front].exchanged}
      .row();
}

// A move's neighbours are the cells within reach on its lines: eight to a line, in order.
inline constexpr int kNeighboursPerLine = 2 * kReach;
inline constexpr int kNeighbours = 4 * kNeighboursPerLine;

// From the index of a move to that of each neighbour.
inline constexpr auto kNeighbourSteps = [] {
  constexpr Point kMove(kReach, kReach);
  std::array<int, kNeighbours> steps{};
  std::size_t count = 0;
  for (const Direction direction : kDirections) {
    for (int along = -kReach; along <= kReach; ++along) {
      if (along != 0) steps[count++] = kMove.along(direction, along).index() - kMove.index();
    }
  }
  return steps;
}();

// What one move does to the rows of its neighbours.
struct Neighbourhood {
  // Bit i is set if neighbour i is empty. The rows of the others mean nothing.
  std::uint32_t empty;
  std::array<RowIndex, kNeighbours> before;
  std::array<RowIndex, kNeighbours> after;
};

// The lines of `move` as they would be once `mover` has played it, from two reaches before it.
inline PerDirection<LineBits> lines_after(Point move, Colour mover, const Lines& lines) {
  PerDirection<LineBits> after{};
  for (const Direction direction : kDirections) {
    after[direction] =
        with_cell(lines.around(move, direction, 2 * kReach), 2 * kReach, stone_of(mover));
  }
  return after;
}

// Looks up the rows of four neighbours at a time.
class NeighbourhoodTable {
 public:
  // Built on first use, then shared and never changed.
  static const NeighbourhoodTable& shared();

  // `lines` are those of a move that has been played, from two reaches before it.
  Neighbourhood of(const PerDirection<LineBits>& lines) const;

 private:
  // Four rows, or parts of them, in one word, so that one addition sums them all.
  using Quad = std::uint64_t;

  // Seven cells in a row hold four halves of windows. These are what they add to a row's index,
  // when they lie before the point and when they lie after it.
  struct Run {
    Quad back = 0;
    Quad front = 0;
  };
  static constexpr int kRunCells = (2 * kReach) - 1;

  NeighbourhoodTable();

  std::vector<Run> runs_;
  // For the cells of half a window, a bit for each that is empty.
  std::array<std::uint8_t, HalfTables::kKeys> empty_cells_{};
};

}  // namespace dolmen::gomoku::net
