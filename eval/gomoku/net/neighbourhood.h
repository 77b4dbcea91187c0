#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/gomoku/lines.h"
#include "eval/gomoku/net/window.h"

namespace dolmen::gomoku::net {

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
