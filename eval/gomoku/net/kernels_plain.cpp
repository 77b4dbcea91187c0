// The reference for the vector code, and its stand-in where there is none.

#include <algorithm>

#include "eval/gomoku/net/kernels.h"

namespace dolmen::gomoku::net {
namespace {

int activation_of(int sum) { return std::clamp(sum, 0, kMaxActivation); }

std::int16_t clipped(int signal, int lowest, int highest) {
  return static_cast<std::int16_t>(std::clamp(signal, lowest, highest));
}

int output_of(const Head& head, int layer, const Vector& inputs, int output) {
  int sum = 0;
  for (int input = 0; input < kWidth; ++input) {
    const Place place = place_of(layer, input, output);
    sum += inputs[input] * head[place.vector][place.lane];
  }
  return sum >> kFactorBits;
}

void apply_plainly(const Update& update, const Vector* rows, Vector* sums, const Totals& before,
                   Totals& after) {
  after = before;
  add_squares(sums[(*update.slots)[update.move]], -1, after);
  const Neighbourhood& neighbours = *update.neighbours;
  Slot fresh = update.first_free;
  for (int n = 0; n < kNeighbours; ++n) {
    if (((neighbours.empty >> n) & 1) == 0) continue;
    Slot& slot = (*update.slots)[Point::from_index(update.move.index() + kNeighbourSteps[n])];
    for (int i = 0; i < kWidth; ++i) {
      sums[fresh][i] = static_cast<std::int16_t>(sums[slot][i] - rows[neighbours.before[n]][i] +
                                                 rows[neighbours.after[n]][i]);
    }
    add_squares(sums[slot], -1, after);
    add_squares(sums[fresh], 1, after);
    slot = fresh++;
  }
}

std::int32_t judge_plainly(const Head& head, const Totals& totals, Tempo tempo, Vector& hidden) {
  Vector pooled{};
  for (int i = 0; i < kWidth; ++i) pooled[i] = clipped(totals[i], 0, kMaxLayerInput);
  for (int i = 0; i < kWidth; ++i) {
    const int bias = head[kMoversTempo + tempo.movers][i] + head[kWaitersTempo + tempo.waiters][i];
    hidden[i] = clipped(output_of(head, kFirstLayer, pooled, i) + bias, 0, kMaxLayerInput);
  }
  std::int32_t value = 0;
  for (int i = 0; i < kWidth; ++i) {
    const int sum = output_of(head, kSecondLayer, hidden, i) + head[kSecondBias][i];
    value += clipped(sum, 0, kMaxLayerInput) * head[kValueFactors][i];
  }
  return value;
}

void query_plainly(const Head& head, const Vector& hidden, int ranking, const Vector* sums,
                   const SlotMap& slots, std::span<const Point> moves, std::int32_t* products) {
  Vector query{};
  for (int i = 0; i < kWidth; ++i) {
    query[i] = clipped(output_of(head, kQueryLayer, hidden, i) + head[kQueryBias + ranking][i],
                       -kMaxSignal, kMaxSignal);
  }
  for (const Point move : moves) {
    std::int32_t product = 0;
    for (int i = 0; i < kWidth; ++i) product += activation_of(sums[slots[move]][i]) * query[i];
    *products++ = product;
  }
}

}  // namespace

void add_squares(const Vector& sum, int sign, Totals& totals) {
  constexpr int kHalf = 1 << (kSquareShift - 1);
  for (int i = 0; i < kWidth; ++i) {
    const int activation = activation_of(sum[i]);
    totals[i] += sign * (((activation * activation) + kHalf) >> kSquareShift);
  }
}

const Kernels& plain_kernels() {
  static constexpr Kernels kKernels = {apply_plainly, judge_plainly, query_plainly};
  return kKernels;
}

}  // namespace dolmen::gomoku::net
