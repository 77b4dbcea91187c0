#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "eval/gomoku/net/head.h"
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

// What one move does to the points. Each empty neighbour's new sum goes to the next free slot.
struct Update {
  Point move;
  Slot first_free = 0;
  const Neighbourhood* neighbours = nullptr;
  // Those from before the move, which become those after it.
  SlotMap* slots = nullptr;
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
  void (*apply)(const Update& update, const Row<NetShape>* rows, Row<NetShape>* sums,
                const Totals<NetShape>& before, Totals<NetShape>& after);
  // Sets the first layer, and returns the value as a sum of signals times factors.
  std::int32_t (*judge)(const Head<NetShape>& head, const Totals<NetShape>& totals, Tempo tempo,
                        Hidden& hidden);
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

// What one point adds to the totals.
template <int Width>
void add_squares(const VectorOf<std::int16_t, Width>& sum, int sign,
                 VectorOf<std::int32_t, Width>& totals) {
  constexpr int kHalf = 1 << (kSquareShift - 1);
  for (int i = 0; i < Width; ++i) {
    const int activation = std::clamp<int>(sum[i], 0, kMaxActivation);
    totals[i] += sign * (((activation * activation) + kHalf) >> kSquareShift);
  }
}

}  // namespace dolmen::gomoku::net
