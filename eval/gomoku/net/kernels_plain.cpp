// The reference for the vector code, and its stand-in where there is none.

#include <algorithm>
#include <numeric>

#include "eval/gomoku/net/kernels.h"

namespace dolmen::gomoku::net {
namespace {

template <int Size>
using ShortsOf = VectorOf<std::int16_t, Size>;

template <typename Number, int Size>
ShortsOf<Size> clipped(const VectorOf<Number, Size>& signals, int lowest, int highest) {
  ShortsOf<Size> result{};
  for (int i = 0; i < Size; ++i) {
    result[i] = static_cast<std::int16_t>(std::clamp<int>(signals[i], lowest, highest));
  }
  return result;
}

template <int Inputs, int Outputs>
VectorOf<std::int32_t, Outputs> outputs_of(const Layer<std::int16_t, Inputs, Outputs>& layer,
                                           const ShortsOf<Inputs>& inputs, int shift,
                                           const auto&... biases) {
  VectorOf<std::int32_t, Outputs> outputs{};
  for (int output = 0; output < Outputs; ++output) {
    int sum = 0;
    for (int input = 0; input < Inputs; ++input) {
      const Place place = layer.place_of(input, output);
      sum += inputs[input] * layer[place.vector][place.lane];
    }
    outputs[output] = (sum >> shift) + (biases[output] + ...);
  }
  return outputs;
}

template <int Size>
std::int32_t product_of(const ShortsOf<Size>& a, const ShortsOf<Size>& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0);
}

template <typename NetShape>
struct PlainKernels {
  static constexpr int kWidth = kWidthOf<NetShape>;

  // Adds what `move` changes to `totals`, and calls `keep` with each neighbour and its new sum.
  static void add_change(Point move, const Neighbourhood& neighbours, const Row<NetShape>* rows,
                         const Row<NetShape>* sums, const SlotMap& slots, Totals<NetShape>& totals,
                         auto keep) {
    add_squares(sums[slots[move]], -1, totals);
    for (int n = 0; n < kNeighbours; ++n) {
      if (((neighbours.empty >> n) & 1) == 0) continue;
      const Point point = Point::from_index(move.index() + kNeighbourSteps[n]);
      Row<NetShape> sum = sums[slots[point]];
      add_squares(sum, -1, totals);
      for (int i = 0; i < kWidth; ++i) {
        sum[i] = static_cast<std::int16_t>(sum[i] - rows[neighbours.before[n]][i] +
                                           rows[neighbours.after[n]][i]);
      }
      add_squares(sum, 1, totals);
      keep(point, sum);
    }
  }

  static void apply(const Update& update, const Row<NetShape>* rows, Row<NetShape>* sums,
                    const Totals<NetShape>& before, Totals<NetShape>& after) {
    after = before;
    Slot fresh = update.first_free;
    add_change(update.move, *update.neighbours, rows, sums, *update.slots, after,
               [&](Point point, const Row<NetShape>& sum) {
                 sums[fresh] = sum;
                 (*update.slots)[point] = fresh++;
               });
  }

  static std::int32_t judge(const Head<NetShape>& head, const Totals<NetShape>& totals, Tempo tempo,
                            Hidden& hidden) {
    const auto first =
        outputs_of(head.first, clipped(totals, 0, kMaxLayerInput), kFactorBits,
                   head.movers_tempo[tempo.movers], head.waiters_tempo[tempo.waiters]);
    hidden = clipped(first, 0, kMaxLayerInput);
    const auto second = outputs_of(head.second, hidden, kFactorBits, head.second_bias[0]);
    return product_of(clipped(second, 0, kMaxLayerInput), head.value[0]);
  }

  template <int Outputs>
  static ShortsOf<Outputs> from_hidden(const Judged<NetShape>& position,
                                       const Layer<std::int16_t, kHidden, Outputs>& layer,
                                       const Signals<std::int16_t, kRankings, Outputs>& biases) {
    return clipped(outputs_of(layer, *position.hidden, kFactorBits, biases[position.ranking]),
                   -max_query_for(Outputs), max_query_for(Outputs));
  }

  static void query(const Judged<NetShape>& position, std::span<const Point> moves,
                    std::int32_t* products) {
    const auto query = from_hidden(position, position.head->query, position.head->query_bias);
    for (const Point move : moves) {
      *products++ =
          product_of(clipped(position.sums[(*position.slots)[move]], 0, kMaxActivation), query);
    }
  }

  static void look_ahead(const Judged<NetShape>& position, std::span<const Trial> trials,
                         std::int32_t* products) {
    const auto& weights = position.head->look_ahead;
    const Hidden context = from_hidden(position, weights.context, weights.context_bias);
    const Hidden query = from_hidden(position, weights.query, weights.query_bias);
    for (const Trial& trial : trials) {
      Totals<NetShape> change{};
      add_change(Point::from_index(trial.point_index), trial.neighbours, position.rows,
                 position.sums, *position.slots, change, [](Point, const Row<NetShape>&) {});
      const auto hidden =
          outputs_of(weights.change, clipped(change, -kMaxLayerInput, kMaxLayerInput),
                     kFactorBits - kChangeBits, context,
                     weights.movers_threat[static_cast<int>(trial.movers_threat)],
                     weights.waiters_threat[static_cast<int>(trial.waiters_threat)]);
      *products++ = product_of(clipped(hidden, 0, kMaxActivation), query);
    }
  }
};

}  // namespace

template <typename NetShape>
const Kernels<NetShape>& plain_kernels() {
  static constexpr Kernels<NetShape> kKernels = kernels_in<NetShape, PlainKernels<NetShape>>();
  return kKernels;
}

template const Kernels<PlainShape>& plain_kernels();
template const Kernels<LookAheadShape>& plain_kernels();

}  // namespace dolmen::gomoku::net
