#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "eval/gomoku/net/net.h"
#include "eval/gomoku/net/tiles.h"
#include "eval/gomoku/net/window.h"

// The arithmetic of the net. Every version gives the same bits.
namespace dolmen::gomoku::net {

// For each channel, the sum over the empty points of the square of its activation.
template <typename NetShape>
using Totals = VectorOf<std::int32_t, kWidthOf<NetShape>>;

// A place in the list of points' sums. A point gets a new one whenever its sum changes.
using Slot = std::uint16_t;
inline constexpr int kSlotMapSize = kMaxSide * Point::kStride;
using SlotMap = KeyedArray<Point, Slot, kSlotMapSize>;

using TileRow = Row<RegionalShape>;
inline constexpr int kTileWidth = kWidthOf<RegionalShape>;

static_assert(2 * kTileSide * kTileSide * ((kMaxActivation * kMaxActivation) >> kSquareShift) <=
                  kMaxLayerInput,
              "both views of a tile are summed in 16 bits");

struct Tile {
  // As in the totals, but of its own points.
  TileRow squares{};
  // What it adds to each region that covers it.
  TileRow signals{};
};

// The tiles of one position. Like a point, a tile gets a new slot in a list whenever it changes.
// A shape without regions leaves all this empty.
struct Tiling {
  TileGrid grid;
  PerTile<Slot> slots{};
  Slot first_free = 0;
};

// What one move does. Each empty neighbour's new sum goes to the next free slot.
struct Update {
  Point move;
  Slot first_free = 0;
  const Neighbourhood* neighbours = nullptr;
  // Those from before the move, which become those after it.
  SlotMap* slots = nullptr;
  Tiling* tiling = nullptr;
  // It has room for a whole `Patch`.
  Tile* tiles = nullptr;
};

// A move on the shortlist. It is left uninitialised, since there are many for each position.
struct Trial {
  Neighbourhood neighbours;
  std::uint16_t point_index;
  Threat movers_threat;
  Threat waiters_threat;
};

// A position that has been judged, as the policy reads it.
template <typename NetShape>
struct Judged {
  const Head<NetShape>* head;
  const Row<NetShape>* rows;
  const Row<NetShape>* sums;
  const SlotMap* slots;
  const Hidden* hidden;
  int ranking;
};

template <typename NetShape>
struct Kernels {
  void (*apply)(const Update& update, const NetOf<NetShape>& net, Row<NetShape>* sums,
                const Totals<NetShape>& before, Totals<NetShape>& after);
  // Sets the first layer, and returns the value as a sum of signals times factors.
  std::int32_t (*judge)(const Head<NetShape>& head, const Totals<NetShape>& totals,
                        const Tiling& tiling, const Tile* tiles, Tempo tempo, Hidden& hidden);
  // Both write a term of the priority of each move, as a sum of products of two signals.
  void (*query)(const Judged<NetShape>& position, std::span<const Point> moves,
                std::int32_t* products);
  // Null unless the shape looks ahead.
  void (*look_ahead)(const Judged<NetShape>& position, std::span<const Trial> trials,
                     std::int32_t* products);
};

// Gathers the static functions of `Version`.
template <typename NetShape, typename Version>
constexpr Kernels<NetShape> kernels_in() {
  Kernels<NetShape> kernels = {Version::apply, Version::judge, Version::query, nullptr};
  if constexpr (LooksAhead<NetShape>) kernels.look_ahead = Version::look_ahead;
  return kernels;
}

// For the best instruction set of this processor.
template <typename NetShape>
const Kernels<NetShape>& vector_kernels();
template <typename NetShape>
const Kernels<NetShape>& plain_kernels();

TileRow signals_of_tile(const TileLayer<std::int16_t>& layer, const TileRow& squares);

// What one point adds to the totals, or to its tile.
template <typename Number, int Width>
void add_squares(const VectorOf<std::int16_t, Width>& sum, int sign,
                 VectorOf<Number, Width>& totals) {
  constexpr int kHalf = 1 << (kSquareShift - 1);
  for (int i = 0; i < Width; ++i) {
    const int activation = std::clamp<int>(sum[i], 0, kMaxActivation);
    const int square = ((activation * activation) + kHalf) >> kSquareShift;
    totals[i] = static_cast<Number>(totals[i] + (sign * square));
  }
}

}  // namespace dolmen::gomoku::net
