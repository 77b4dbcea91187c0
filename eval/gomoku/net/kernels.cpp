#include "eval/gomoku/net/kernels.h"

#include <array>
#include <cstring>
#include <tuple>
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

using ShortTag = hn::CappedTag<std::int16_t, kHidden / 2>;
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

// Summing the lanes of four vectors together takes half the shuffles of summing each alone.
HWY_INLINE void store_totals(Longs a, Longs b, Longs c, Longs d, std::int32_t* totals) {
  const auto fold = [](Longs x, Longs y) HWY_ATTR {
    return hn::Add(hn::InterleaveLower(LongTag(), x, y), hn::InterleaveUpper(LongTag(), x, y));
  };
  const Longs blocks = fold(fold(a, c), fold(b, d));
  const hn::Full128<std::int32_t> block;
#if HWY_MAX_BYTES == 16
  hn::StoreU(blocks, block, totals);
#else
  hn::StoreU(hn::Add(hn::LowerHalf(block, blocks), hn::UpperHalf(block, blocks)), block, totals);
#endif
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
    std::int32_t pair = 0;
    std::memcpy(&pair, &inputs[input], sizeof pair);
    const Shorts pairs = hn::BitCast(ShortTag(), hn::Set(LongTag(), pair));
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

template <typename NetShape>
struct VectorKernels {
  static constexpr int kWidth = kWidthOf<NetShape>;
  using Sums = Signal<kWidth>;

  // What a move does to the totals. With `Stores`, each empty neighbour's new sum goes to the next
  // slot from `fresh` on.
  template <bool Stores>
  static HWY_INLINE void find_change(const Neighbourhood& neighbours, const Sums* rows, auto* sums,
                                     auto* slot_of_move, std::size_t fresh, Sums& change) {
    std::array<Shorts, kWidth / kShorts> gains{};
    HWY_UNROLL(8)
    for (int i = 0; i < kWidth; i += kShorts) {
      gains[i / kShorts] = hn::Neg(square(load(sums[*slot_of_move], i)));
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
        gains[i / kShorts] = hn::Add(gains[i / kShorts], hn::Sub(square(new_sum), square(old_sum)));
      }
    }
    HWY_UNROLL(8)
    for (int i = 0; i < kWidth; i += kShorts) store(gains[i / kShorts], change, i);
  }

  static void apply(const Update& update, const Sums* rows, Sums* sums,
                    const Totals<NetShape>& before, Totals<NetShape>& after) {
    Sums change;
    find_change<true>(*update.neighbours, rows, sums, &(*update.slots)[update.move],
                      update.first_free, change);
    HWY_UNROLL(16)
    for (int i = 0; i < kWidth; i += kLongs) {
      hn::Store(hn::Add(hn::Load(LongTag(), &before[i]), widened(change, i)), LongTag(), &after[i]);
    }
  }

  static std::int32_t judge(const Head<NetShape>& head, const Totals<NetShape>& totals, Tempo tempo,
                            Hidden& hidden) {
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

using KernelsOfEveryShape = std::tuple<const Kernels<PlainShape>*, const Kernels<LookAheadShape>*>;

KernelsOfEveryShape kernels_of_target() {
  return {kernels_for<PlainShape>(), kernels_for<LookAheadShape>()};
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
template const Kernels<LookAheadShape>& vector_kernels();

}  // namespace dolmen::gomoku::net
#endif
