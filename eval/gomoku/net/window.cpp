#include "eval/gomoku/net/window.h"

#include <bit>
#include <cstring>

namespace dolmen::gomoku::net {

const NeighbourhoodTable& NeighbourhoodTable::shared() {
  static const NeighbourhoodTable table;
  return table;
}

NeighbourhoodTable::NeighbourhoodTable() : runs_(mask_of_cells(kRunCells) + 1) {
  for (LineBits cells = 0; cells < runs_.size(); ++cells) {
    std::array<RowIndex, kReach> back{};
    std::array<RowIndex, kReach> front{};
    for (int i = 0; i < kReach; ++i) {
      const LineBits half = (cells >> (kBitsPerCell * i)) & mask_of_cells(kReach);
      back[i] = kHalfTables.back[half];
      front[i] = kHalfTables.front[half];
    }
    runs_[cells] = {std::bit_cast<Quad>(back), std::bit_cast<Quad>(front)};
  }
  for (LineBits half = 0; half < empty_cells_.size(); ++half) {
    for (int i = 0; i < kReach; ++i) {
      if (cell_in(half, i) == Cell::kEmpty) empty_cells_[half] |= static_cast<std::uint8_t>(1 << i);
    }
  }
}

Neighbourhood NeighbourhoodTable::of(const PerDirection<LineBits>& lines) const {
  constexpr Quad kOneInEach = 0x0001'0001'0001'0001;
  constexpr int kMoveCell = 2 * kReach;
  Neighbourhood result;  // NOLINT(cppcoreguidelines-pro-type-member-init): all is set below.
  result.empty = 0;
  for (const Direction direction : kDirections) {
    const auto cells = [line = lines[direction]](int first, int count) {
      return (line >> (kBitsPerCell * first)) & mask_of_cells(count);
    };
    const int first = kNeighboursPerLine * static_cast<int>(direction);
    result.empty |= std::uint32_t{empty_cells_[cells(kReach, kReach)]} << first;
    result.empty |= std::uint32_t{empty_cells_[cells(kMoveCell + 1, kReach)]} << (first + kReach);

    // Each neighbour has one half that holds the move, and an outer one that does not change.
    const Quad first_row = kOneInEach * first_row_for(direction);
    const Quad outer_back = first_row + runs_[cells(0, kRunCells)].back;
    const Quad outer_front = first_row + runs_[cells(kMoveCell + 2, kRunCells)].front;
    const auto write = [&](LineBits middle, std::array<RowIndex, kNeighbours>& rows) {
      const std::array quads = {outer_back + runs_[middle].front, runs_[middle].back + outer_front};
      std::memcpy(&rows[first], quads.data(), sizeof quads);
    };
    const LineBits middle = cells(kReach + 1, kRunCells);
    write(with_cell(middle, kReach - 1, Cell::kEmpty), result.before);
    write(middle, result.after);
  }
  return result;
}

}  // namespace dolmen::gomoku::net
