#include "eval/gomoku/net/kernels.h"

#include <array>
#include <tuple>
#include <type_traits>
#include <utility>

// Scalable vectors cannot be members of a struct. Every processor with SVE has NEON, which is then
// chosen in its place.
#undef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "eval/gomoku/net/kernels.cpp"
#include "hwy/foreach_target.h"  // Must come before highway.h.
#include "hwy/highway.h"
// These too must come after foreach_target.h.
#include "eval/gomoku/net/layers-inl.h"
#include "eval/gomoku/net/regions-inl.h"

HWY_BEFORE_NAMESPACE();
namespace dolmen::gomoku::net::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128
template <typename NetShape>
const Kernels<NetShape>* kernels_for() {
  return &plain_kernels<NetShape>();
}
#else

template <typename NetShape>
struct VectorKernels {
  static constexpr int kWidth = kWidthOf<NetShape>;
  using Sums = Signal<kWidth>;

  // What a move does to the totals. With `Stores`, each empty neighbour's new sum goes to the next
  // slot from `fresh` on. `tiles` may be `nullptr`.
  template <bool Stores, typename Tiles = std::nullptr_t>
  static HWY_INLINE void find_change(const Neighbourhood& neighbours, const Sums* rows, auto* sums,
                                     auto* slot_of_move, std::size_t fresh, Sums& change,
                                     [[maybe_unused]] Tiles tiles = nullptr) {
    std::array<Shorts, kWidth / kShorts> gains{};
    const auto gain = [&]([[maybe_unused]] std::size_t neighbour, int i, Shorts squares) HWY_ATTR {
      gains[i / kShorts] = hn::Add(gains[i / kShorts], squares);
      if constexpr (!std::is_null_pointer_v<Tiles>) {
        TileRow& of_tile = tiles->at(neighbour);
        store(hn::Add(load(of_tile, i), squares), of_tile, i);
      }
    };
    HWY_UNROLL(8)
    for (int i = 0; i < kWidth; i += kShorts) {
      gain(kNeighbours, i, hn::Neg(square(load(sums[*slot_of_move], i))));
    }
    for (std::uint32_t left = neighbours.empty; left != 0; left &= left - 1, ++fresh) {
      const std::size_t n = hwy::Num0BitsBelowLS1Bit_Nonzero32(left);
      const Sums& old_sums = sums[slot_of_move[kNeighbourSteps[n]]];
      const Sums& old_row = rows[neighbours.before[n]];
      const Sums& new_row = rows[neighbours.after[n]];
      if constexpr (Stores) slot_of_move[kNeighbourSteps[n]] = static_cast<Slot>(fresh);
      HWY_UNROLL(8)
      for (int i = 0; i < kWidth; i += kShorts) {
        const Shorts old_sum = load(old_sums, i);
        const Shorts new_sum = hn::Add(hn::Sub(old_sum, load(old_row, i)), load(new_row, i));
        if constexpr (Stores) store(new_sum, sums[fresh], i);
        gain(n, i, hn::Sub(square(new_sum), square(old_sum)));
      }
    }
    HWY_UNROLL(8)
    for (int i = 0; i < kWidth; i += kShorts) store(gains[i / kShorts], change, i);
  }

  static void apply(const Update& update, const NetOf<NetShape>& net, Sums* sums,
                    const Totals<NetShape>& before, Totals<NetShape>& after) {
    Sums change;
    Slot* const slot_of_move = &(*update.slots)[update.move];
    if constexpr (NetShape::kHasRegions) {
      TileChanges tiles(update.move);
      find_change<true>(*update.neighbours, net.rows.data(), sums, slot_of_move, update.first_free,
                        change, &tiles);
      tiles.apply(update, net.tile_layer);
    } else {
      find_change<true>(*update.neighbours, net.rows.data(), sums, slot_of_move, update.first_free,
                        change);
    }
    HWY_UNROLL(16)
    for (int i = 0; i < kWidth; i += kLongs) {
      hn::Store(hn::Add(hn::Load(LongTag(), &before[i]), widened(change, i)), LongTag(), &after[i]);
    }
  }

  static std::int32_t judge(const Head<NetShape>& head, const Totals<NetShape>& totals,
                            [[maybe_unused]] const Tiling& tiling,
                            [[maybe_unused]] const Tile* tiles, Tempo tempo, Hidden& hidden) {
    Sums pooled;
    for (int i = 0; i < kWidth; i += kLongs) {
      store_clipped(hn::Load(LongTag(), &totals[i]), 0, kMaxLayerInput, pooled, i);
    }
    Hidden bias;
    for (int i = 0; i < kHidden; i += kShorts) {
      store(hn::Add(load(head.movers_tempo[tempo.movers], i),
                    load(head.waiters_tempo[tempo.waiters], i)),
            bias, i);
    }
    if constexpr (NetShape::kHasRegions) add_regions(head.regions, tiling, tiles, bias);
    run_layer(head.first, pooled, bias, 0, kMaxLayerInput, hidden);
    Hidden second;
    run_layer(head.second, hidden, head.second_bias[0], 0, kMaxLayerInput, second);
    return product_of(second, head.value[0]);
  }

  template <int Outputs>
  static HWY_INLINE void from_hidden(const Judged<NetShape>& position,
                                     const Layer<std::int16_t, kHidden, Outputs>& layer,
                                     const Signals<std::int16_t, kRankings, Outputs>& biases,
                                     Signal<Outputs>& outputs) {
    run_layer(layer, *position.hidden, biases[position.ranking], -max_query_for(Outputs),
              max_query_for(Outputs), outputs);
  }

  static void query(const Judged<NetShape>& position, std::span<const Point> moves,
                    std::int32_t* products) {
    Sums query;
    from_hidden(position, position.head->query, position.head->query_bias, query);
    const Sums* const sums = position.sums;
    const SlotMap& slots = *position.slots;
    const auto pairs_of = [&](Point move) HWY_ATTR {
      PairSums product = no_sums();
      HWY_UNROLL(8)
      for (int i = 0; i < kWidth; i += kShorts) {
        product.add(activation(load(sums[slots[move]], i)), load(query, i));
      }
      return product.pairs();
    };
    std::size_t i = 0;
    for (; i + 4 <= moves.size(); i += 4) {
      store_totals(pairs_of(moves[i]), pairs_of(moves[i + 1]), pairs_of(moves[i + 2]),
                   pairs_of(moves[i + 3]), products + i);
    }
    for (; i < moves.size(); ++i) {
      products[i] = hn::GetLane(hn::SumOfLanes(LongTag(), pairs_of(moves[i])));
    }
  }

  static void look_ahead(const Judged<NetShape>& position, std::span<const Trial> trials,
                         std::int32_t* products) {
    const auto& weights = position.head->look_ahead;
    Hidden context;
    Hidden query;
    from_hidden(position, weights.context, weights.context_bias, context);
    from_hidden(position, weights.query, weights.query_bias, query);
    for (const Trial& trial : trials) {
      Sums change;
      find_change<false>(trial.neighbours, position.rows, position.sums,
                         &position.slots->values[trial.point_index], 0, change);
      Hidden bias;
      for (int i = 0; i < kHidden; i += kShorts) {
        const Shorts threats =
            hn::Add(load(weights.movers_threat[static_cast<int>(trial.movers_threat)], i),
                    load(weights.waiters_threat[static_cast<int>(trial.waiters_threat)], i));
        store(hn::Add(load(context, i), threats), bias, i);
      }
      Hidden hidden;
      run_layer<kFactorBits - kChangeBits>(weights.change, change, bias, 0, kMaxActivation, hidden);
      *products++ = product_of(hidden, query);
    }
  }
};

template <typename NetShape>
const Kernels<NetShape>* kernels_for() {
  static constexpr Kernels<NetShape> kKernels = kernels_in<NetShape, VectorKernels<NetShape> >();
  return &kKernels;
}

#endif

using KernelsOfEveryShape = std::tuple<const Kernels<PlainShape>*, const Kernels<RegionalShape>*>;

KernelsOfEveryShape kernels_of_target() {
  return {kernels_for<PlainShape>(), kernels_for<RegionalShape>()};
}

}  // namespace
}  // namespace dolmen::gomoku::net::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace dolmen::gomoku::net {

HWY_EXPORT(kernels_of_target);

template <typename NetShape>
const Kernels<NetShape>& vector_kernels() {
  return *std::get<const Kernels<NetShape>*>(HWY_DYNAMIC_DISPATCH(kernels_of_target)());
}

template const Kernels<PlainShape>& vector_kernels();
template const Kernels<RegionalShape>& vector_kernels();

}  // namespace dolmen::gomoku::net
#endif
