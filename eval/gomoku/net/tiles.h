#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "eval/gomoku/net/window.h"

// How the net tells what lies close together. The board is cut into tiles of three points by three,
// and every square of four tiles is a region, so regions overlap.
namespace dolmen::gomoku::net {

inline constexpr int kTileSide = 3;
inline constexpr int kTileStride = (kMaxSide + kTileSide - 1) / kTileSide;

// By the index of a tile, or of the first tile of a region.
template <typename Value>
using PerTile = std::array<Value, std::size_t{kTileStride} * kTileStride>;

constexpr int tile_at(int column, int row) { return (row * kTileStride) + column; }
constexpr int tile_of(Point point) { return tile_at(point.x() / kTileSide, point.y() / kTileSide); }

// From the first tile of a region to each of its four.
constexpr std::array kRegionSteps = {tile_at(0, 0), tile_at(1, 0), tile_at(0, 1), tile_at(1, 1)};

// The tiles of one size of board. Those of the last row and column may reach beyond its edge.
struct TileGrid {
  int columns = 0;
  int rows = 0;

  static constexpr TileGrid of(BoardSize size) {
    // Even the smallest board has a region.
    const auto along = [](int side) { return std::max((side + kTileSide - 1) / kTileSide, 2); };
    return {along(size.width), along(size.height)};
  }

  void for_each_tile(auto visit) const {
    for (int row = 0; row < rows; ++row) {
      for (int column = 0; column < columns; ++column) visit(tile_at(column, row));
    }
  }
  void for_each_region(auto visit) const { TileGrid{columns - 1, rows - 1}.for_each_tile(visit); }
};

// The first column or row of the tiles that hold a move's neighbours. It may lie before the edge.
constexpr int first_tile_in_reach(int coordinate) {
  // Division rounds down only above zero.
  return ((coordinate - kReach + (kReach * kTileSide)) / kTileSide) - kReach;
}

// The square of tiles that holds a move and all its neighbours. Its places count row by row.
class Patch {
 public:
  static constexpr int kSide = 4;
  static constexpr int kPlaces = kSide * kSide;

  explicit Patch(Point move)
      : first_tile_(tile_at(first_tile_in_reach(move.x()), first_tile_in_reach(move.y()))),
        places_(&kPlacesByPhase[move.y() % kTileSide][move.x() % kTileSide]) {}

  // The move itself comes after its last neighbour.
  int place_of(std::size_t neighbour) const { return (*places_)[neighbour]; }
  // Only for a place on the board.
  int tile_in(unsigned place) const {
    return first_tile_ + tile_at(static_cast<int>(place % kSide), static_cast<int>(place / kSide));
  }

 private:
  using Places = std::array<std::uint16_t, kNeighbours + 1>;

  // By where the move lies in its tile.
  static constexpr auto kPlacesByPhase = [] {
    constexpr int kInside = kReach * kTileSide;
    std::array<std::array<Places, kTileSide>, kTileSide> all{};
    for (int y = 0; y < kTileSide; ++y) {
      for (int x = 0; x < kTileSide; ++x) {
        const Point move(kInside + x, kInside + y);
        for (int n = 0; n <= kNeighbours; ++n) {
          const Point point =
              n < kNeighbours ? Point::from_index(move.index() + kNeighbourSteps[n]) : move;
          const int column = (point.x() / kTileSide) - first_tile_in_reach(move.x());
          const int row = (point.y() / kTileSide) - first_tile_in_reach(move.y());
          all[y][x][n] = static_cast<std::uint16_t>((row * kSide) + column);
        }
      }
    }
    return all;
  }();

  int first_tile_;
  const Places* places_;
};

}  // namespace dolmen::gomoku::net
