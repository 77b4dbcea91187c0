// The reference for the vector code, and its stand-in where there is none.

#include <algorithm>
#include <cstdlib>
#include <functional>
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

using TileTotals = Totals<RegionalShape>;

Hidden with_regions(const Hidden& bias, const RegionsOf<std::int16_t, kTileWidth>& weights,
                    const Tiling& tiling, const Tile* tiles) {
  TileTotals sums{};
  TileTotals peaks{};
  tiling.grid.for_each_region([&](int first) {
    for (int i = 0; i < kTileWidth; ++i) {
      int excess = -std::abs(weights.thresholds[0][i]);
      for (const int step : kRegionSteps) excess += tiles[tiling.slots[first + step]].signals[i];
      sums[i] += std::max(excess, 0);
      peaks[i] = std::max(peaks[i], excess);
    }
  });
  const auto with_sums =
      outputs_of(weights.sums, clipped(sums, 0, kMaxLayerInput), kFactorBits, bias);
  return clipped(outputs_of(weights.peaks, clipped(peaks, 0, kMaxLayerInput),
                            kFactorBits - kPeakBits, with_sums),
                 -kMaxLayerInput, kMaxLayerInput);
}

// Gives the tile of `point` a new slot, unless it has one from `first_new` on.
Tile& changed_tile(Point point, const Update& update, Slot first_new) {
  Slot& slot = update.tiling->slots[tile_of(point)];
  if (slot < first_new) {
    update.tiles[update.tiling->first_free] = update.tiles[slot];
    slot = update.tiling->first_free++;
  }
  return update.tiles[slot];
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

  static void apply(const Update& update, const NetOf<NetShape>& net, Row<NetShape>* sums,
                    const Totals<NetShape>& before, Totals<NetShape>& after) {
    SlotMap& slots = *update.slots;
    const Slot first_new = update.tiling->first_free;
    const auto count_in_tile = [&]([[maybe_unused]] Point point, [[maybe_unused]] int sign) {
      if constexpr (NetShape::kHasRegions) {
        add_squares(sums[slots[point]], sign, changed_tile(point, update, first_new).squares);
      }
    };
    count_in_tile(update.move, -1);
    after = before;
    Slot fresh = update.first_free;
    add_change(update.move, *update.neighbours, net.rows.data(), sums, slots, after,
               [&](Point point, const Row<NetShape>& sum) {
                 count_in_tile(point, -1);
                 sums[fresh] = sum;
                 slots[point] = fresh++;
                 count_in_tile(point, 1);
               });
    if constexpr (NetShape::kHasRegions) {
      for (Tile& tile : std::span(update.tiles, update.tiling->first_free).subspan(first_new)) {
        tile.signals = signals_of_tile(net.tile_layer, tile.squares);
      }
    }
  }

  static std::int32_t judge(const Head<NetShape>& head, const Totals<NetShape>& totals,
                            [[maybe_unused]] const Tiling& tiling,
                            [[maybe_unused]] const Tile* tiles, Tempo tempo, Hidden& hidden) {
    Hidden bias{};
    std::ranges::transform(head.movers_tempo[tempo.movers], head.waiters_tempo[tempo.waiters],
                           bias.begin(), std::plus<std::int16_t>());
    if constexpr (NetShape::kHasRegions) bias = with_regions(bias, head.regions, tiling, tiles);
    const auto first =
        outputs_of(head.first, clipped(totals, 0, kMaxLayerInput), kFactorBits, bias);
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

TileRow signals_of_tile(const TileLayer<std::int16_t>& layer, const TileRow& squares) {
  constexpr int kView = RegionalShape::kViewChannels;
  const auto factor = [&](int input, int output) {
    const Place place = TileLayer<std::int16_t>::place_of(input, output);
    return layer[place.vector][place.lane];
  };
  TileTotals signals{};
  for (int output = 0; output < kView; ++output) {
    int of_sums = 0;
    int of_differences = 0;
    for (int input = 0; input < kView; ++input) {
      of_sums += (squares[input] + squares[kView + input]) * factor(input, output);
      of_differences += (squares[input] - squares[kView + input]) * factor(input, kView + output);
    }
    signals[output] = (of_sums + of_differences) >> kTileShift;
    signals[kView + output] = (of_sums - of_differences) >> kTileShift;
  }
  return clipped(signals, -kMaxSignal, kMaxSignal);
}

template <typename NetShape>
const Kernels<NetShape>& plain_kernels() {
  static constexpr Kernels<NetShape> kKernels = kernels_in<NetShape, PlainKernels<NetShape>>();
  return kKernels;
}

template const Kernels<PlainShape>& plain_kernels();
template const Kernels<RegionalShape>& plain_kernels();

}  // namespace dolmen::gomoku::net
