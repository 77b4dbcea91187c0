#include "eval/gomoku/net/kernels.h"

#include <array>
#include <cstring>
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

HWY_BEFORE_NAMESPACE();
namespace dolmen::gomoku::net::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128
template <typename NetShape>
const Kernels<NetShape>* kernels_for() {
  return &plain_kernels<NetShape>();
}
#else

namespace hn = hwy::HWY_NAMESPACE;

using ShortTag = hn::CappedTag<std::int16_t, kHidden>;
using LongTag = hn::RepartitionToWide<ShortTag>;
// As many lanes as `LongTag`.
using HalfTag = hn::Half<ShortTag>;
using Shorts = hn::Vec<ShortTag>;
using Longs = hn::Vec<LongTag>;

constexpr int kShorts = hn::MaxLanes(ShortTag());
constexpr int kLongs = kShorts / 2;

template <int Size>
using Signal = VectorOf<std::int16_t, Size>;

template <int Size>
HWY_INLINE Shorts load(const Signal<Size>& vector, int lane) {
  return hn::Load(ShortTag(), &vector[lane]);
}
template <int Size>
HWY_INLINE void store(Shorts shorts, Signal<Size>& vector, int lane) {
  hn::Store(shorts, ShortTag(), &vector[lane]);
}
template <int Size>
HWY_INLINE Longs widened(const Signal<Size>& vector, int lane) {
  return hn::PromoteTo(LongTag(), hn::Load(HalfTag(), &vector[lane]));
}

template <int Size>
HWY_INLINE void store_clipped(Longs signals, int lowest, int highest, Signal<Size>& vector,
                              int lane) {
  const Longs clipped = hn::Clamp(signals, hn::Set(LongTag(), lowest), hn::Set(LongTag(), highest));
  hn::Store(hn::DemoteTo(HalfTag(), clipped), HalfTag(), &vector[lane]);
}

HWY_INLINE Shorts activation(Shorts sum) {
  return hn::Clamp(sum, hn::Zero(ShortTag()), hn::Set(ShortTag(), kMaxActivation));
}

HWY_INLINE Shorts square(Shorts sum) {
  static_assert(kSquareShift == 15);
  return hn::MulFixedPoint15(activation(sum), activation(sum));
}

// Sums products of neighbouring lanes in pairs.
struct PairSums {
  Longs first;
  Longs second;

  HWY_INLINE void add(Shorts a, Shorts b) {
    first = hn::ReorderWidenMulAccumulate(LongTag(), a, b, first, second);
  }
  HWY_INLINE Longs pairs() const { return hn::RearrangeToOddPlusEven(first, second); }
  HWY_INLINE std::int32_t total() const { return hn::GetLane(hn::SumOfLanes(LongTag(), pairs())); }
};

HWY_INLINE PairSums no_sums() { return {hn::Zero(LongTag()), hn::Zero(LongTag())}; }

template <int Size>
HWY_INLINE std::int32_t product_of(const Signal<Size>& a, const Signal<Size>& b) {
  PairSums product = no_sums();
  HWY_UNROLL(8)
  for (int i = 0; i < Size; i += kShorts) product.add(load(a, i), load(b, i));
  return product.total();
}

template <typename Vector>
HWY_INLINE auto sum_of_blocks(Vector blocks) {
  if constexpr (sizeof(Vector) == sizeof(hn::Vec128<std::int32_t>)) {
    return blocks;
  } else {
    const hn::Half<hn::DFromV<Vector> > half;
    return sum_of_blocks(hn::Add(hn::LowerHalf(half, blocks), hn::UpperHalf(half, blocks)));
  }
}

// Summing the lanes of four vectors together takes half the shuffles of summing each alone.
HWY_INLINE void store_totals(Longs a, Longs b, Longs c, Longs d, std::int32_t* totals) {
  const auto merge = [](Longs x, Longs y) HWY_ATTR {
    return hn::Add(hn::InterleaveLower(LongTag(), x, y), hn::InterleaveUpper(LongTag(), x, y));
  };
  const Longs blocks = merge(merge(a, c), merge(b, d));
  hn::StoreU(sum_of_blocks(blocks), hn::Full128<std::int32_t>(), totals);
}

// Two neighbouring inputs, in every pair of lanes.
template <int Size>
HWY_INLINE Shorts pair_of(const Signal<Size>& inputs, int input) {
  std::int32_t pair = 0;
  std::memcpy(&pair, &inputs[input], sizeof pair);
  return hn::BitCast(ShortTag(), hn::Set(LongTag(), pair));
}

template <int Shift = kFactorBits, int Inputs, int Outputs>
HWY_INLINE void run_layer(const Layer<std::int16_t, Inputs, Outputs>& layer,
                          const Signal<Inputs>& inputs, const Signal<Outputs>& bias, int lowest,
                          int highest, Signal<Outputs>& outputs) {
  // Without the braces GCC makes a constructor, which lacks this target's instructions on ARM.
  std::array<PairSums, Outputs / kLongs> sums{};
  HWY_UNROLL(16)
  for (PairSums& sum : sums) sum = no_sums();
  HWY_UNROLL(4)
  for (int input = 0; input < Inputs; input += 2) {
    const Shorts pairs = pair_of(inputs, input);
    HWY_UNROLL(16)
    for (int output = 0; output < Outputs; output += kLongs) {
      const Place place = layer.place_of(0, output);
      sums[output / kLongs].add(load(layer[input + place.vector], place.lane), pairs);
    }
  }
  HWY_UNROLL(16)
  for (int output = 0; output < Outputs; output += kLongs) {
    const Longs sum = hn::ShiftRight<Shift>(sums[output / kLongs].pairs());
    store_clipped(hn::Add(sum, widened(bias, output)), lowest, highest, outputs, output);
  }
}

constexpr int kView = RegionalShape::kViewChannels;
constexpr int kTileWidth = kWidthOf<RegionalShape>;

// The sum of the two views, and then their difference.
HWY_INLINE void fold(const TileRow& row, TileRow& folded) {
  const hn::CappedTag<std::int16_t, kView> view;
  HWY_UNROLL(8)
  for (std::size_t i = 0; i < kView; i += hn::Lanes(view)) {
    const auto black = hn::Load(view, &row[i]);
    const auto white = hn::Load(view, &row[kView + i]);
    hn::Store(hn::Add(black, white), view, &folded[i]);
    hn::Store(hn::Sub(black, white), view, &folded[kView + i]);
  }
}

HWY_INLINE void run_tile_layer(const TileLayer<std::int16_t>& layer, const TileRow& folded,
                               TileRow& signals) {
  std::array<PairSums, kTileWidth / kLongs> sums{};
  HWY_UNROLL(16)
  for (PairSums& sum : sums) sum = no_sums();
  HWY_UNROLL(8)
  for (int input = 0; input < kView; input += 2) {
    HWY_UNROLL(16)
    for (int output = 0; output < kTileWidth; output += kLongs) {
      const Place place = TileLayer<std::int16_t>::place_of(0, output);
      sums[output / kLongs].add(load(layer[input + place.vector], place.lane),
                                pair_of(folded, (output / kView * kView) + input));
    }
  }
  HWY_UNROLL(8)
  for (int output = 0; output < kView; output += kLongs) {
    const Longs of_sums = sums[output / kLongs].pairs();
    const Longs of_differences = sums[(kView + output) / kLongs].pairs();
    store_clipped(hn::ShiftRight<kTileShift>(hn::Add(of_sums, of_differences)), -kMaxSignal,
                  kMaxSignal, signals, output);
    store_clipped(hn::ShiftRight<kTileShift>(hn::Sub(of_sums, of_differences)), -kMaxSignal,
                  kMaxSignal, signals, kView + output);
  }
}

// Gathers what one move does to the squares of the tiles around it.
class TileChanges {
 public:
  HWY_INLINE explicit TileChanges(Point move) : patch_(move) {
    HWY_UNROLL(16)
    for (TileRow& change : changes_) {
      HWY_UNROLL(8)
      for (int i = 0; i < kTileWidth; i += kShorts) store(hn::Zero(ShortTag()), change, i);
    }
  }

  HWY_INLINE TileRow& at(std::size_t neighbour) {
    const int place = patch_.place_of(neighbour);
    touched_ |= 1U << place;
    return changes_[place];
  }

  HWY_INLINE void apply(const Update& update, const TileLayer<std::int16_t>& layer) {
    Tiling& tiling = *update.tiling;
    Tile* const fresh = update.tiles + tiling.first_free;
    // All inputs are stored before any is read, since reading a part of a new vector would stall.
    std::array<TileRow, Patch::kPlaces> folded;
    std::size_t count = 0;
    for (std::uint32_t left = touched_; left != 0; left &= left - 1, ++count) {
      const auto place = static_cast<unsigned>(hwy::Num0BitsBelowLS1Bit_Nonzero32(left));
      Slot& slot = tiling.slots[patch_.tile_in(place)];
      const TileRow& before = update.tiles[slot].squares;
      slot = static_cast<Slot>(fresh + count - update.tiles);
      TileRow& after = fresh[count].squares;
      HWY_UNROLL(8)
      for (int i = 0; i < kTileWidth; i += kShorts) {
        store(hn::Add(load(before, i), load(changes_[place], i)), after, i);
      }
      fold(after, folded[count]);
    }
    for (std::size_t i = 0; i < count; ++i) run_tile_layer(layer, folded[i], fresh[i].signals);
    tiling.first_free = static_cast<Slot>(tiling.first_free + count);
  }

 private:
  std::array<TileRow, Patch::kPlaces> changes_;
  Patch patch_;
  // A bit for each place.
  std::uint32_t touched_ = 0;
};

// Sums the activations of all regions.
HWY_INLINE void pool_regions(const Tiling& tiling, const Tile* tiles, TileRow& pooled) {
  const auto with_tile_below = [&](int tile, int i) HWY_ATTR {
    return hn::Add(load(tiles[tiling.slots[tile]].signals, i),
                   load(tiles[tiling.slots[tile + tile_at(0, 1)]].signals, i));
  };
  std::array<Shorts, kTileWidth / kShorts> sums{};
  std::array<Shorts, kTileWidth / kShorts> left{};
  for (int row = 0; row + 1 < tiling.grid.rows; ++row) {
    HWY_UNROLL(8)
    for (int i = 0; i < kTileWidth; i += kShorts) {
      left[i / kShorts] = with_tile_below(tile_at(0, row), i);
    }
    for (int column = 1; column < tiling.grid.columns; ++column) {
      HWY_UNROLL(8)
      for (int i = 0; i < kTileWidth; i += kShorts) {
        const Shorts right = with_tile_below(tile_at(column, row), i);
        const Shorts region = hn::Max(hn::Add(left[i / kShorts], right), hn::Zero(ShortTag()));
        sums[i / kShorts] = hn::SaturatedAdd(sums[i / kShorts], region);
        left[i / kShorts] = right;
      }
    }
  }
  HWY_UNROLL(8)
  for (int i = 0; i < kTileWidth; i += kShorts) store(sums[i / kShorts], pooled, i);
}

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
    if constexpr (NetShape::kHasRegions) {
      TileRow regions;
      pool_regions(tiling, tiles, regions);
      run_layer(head.regions, regions, bias, -kMaxLayerInput, kMaxLayerInput, bias);
    }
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
