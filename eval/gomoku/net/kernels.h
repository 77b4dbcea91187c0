#pragma once

#include <cstdint>
#include <span>

#include "eval/gomoku/net/net.h"
#include "eval/gomoku/net/window.h"

// The arithmetic of the net. Every version gives the same bits.
namespace dolmen::gomoku::net {

// For each channel, the sum over the empty points of the square of its activation.
using Totals = VectorOf<std::int32_t>;

// A place in the list of points' sums. A point gets a new one whenever its sum changes.
using Slot = std::uint16_t;
inline constexpr int kSlotMapSize = kMaxSide * Point::kStride;
using SlotMap = KeyedArray<Point, Slot, kSlotMapSize>;

// What one move does to the points. Each empty neighbour's new sum goes to the next free slot.
struct Update {
  Point move;
  Slot first_free = 0;
  const Neighbourhood* neighbours = nullptr;
  // Those from before the move, which become those after it.
  SlotMap* slots = nullptr;
};

struct Kernels {
  void (*apply)(const Update& update, const Vector* rows, Vector* sums, const Totals& before,
                Totals& after);
  // Sets the first layer, and returns the value as a sum of signals times factors.
  std::int32_t (*judge)(const Head& head, const Totals& totals, Tempo tempo, Vector& hidden);
  // Writes for each move the product of its activations and the query, a sum of squared signals.
  void (*query)(const Head& head, const Vector& hidden, int ranking, const Vector* sums,
                const SlotMap& slots, std::span<const Point> moves, std::int32_t* products);
};

// For the best instruction set of this processor.
const Kernels& vector_kernels();
const Kernels& plain_kernels();

// What one point adds to the totals.
void add_squares(const Vector& sum, int sign, Totals& totals);

}  // namespace dolmen::gomoku::net
