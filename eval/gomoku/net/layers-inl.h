// The net's vectors and layers, for kernels.cpp.

// Highway's guard, which lets a file in once for each instruction set.
#if defined(DOLMEN_NET_LAYERS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DOLMEN_NET_LAYERS_INL_H
#undef DOLMEN_NET_LAYERS_INL_H
#else
#define DOLMEN_NET_LAYERS_INL_H
#endif

#include <array>
#include <cstdint>
#include <cstring>

#include "eval/gomoku/net/head.h"
#include "hwy/highway.h"

#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
HWY_BEFORE_NAMESPACE();
namespace dolmen::gomoku::net::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using ShortTag = hn::CappedTag<std::int16_t, kHidden>;
using LongTag = hn::RepartitionToWide<ShortTag>;
// As many lanes as `LongTag`.
using HalfTag = hn::Half<ShortTag>;
using Shorts = hn::Vec<ShortTag>;
using Longs = hn::Vec<LongTag>;

inline constexpr int kShorts = hn::MaxLanes(ShortTag());
inline constexpr int kLongs = kShorts / 2;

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

template <int Outputs>
using LayerSums = std::array<PairSums, Outputs / kLongs>;

template <int Inputs, int Outputs>
HWY_INLINE void multiply(const Layer<std::int16_t, Inputs, Outputs>& layer,
                         const Signal<Inputs>& inputs, LayerSums<Outputs>& sums) {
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
}

template <int Shift = kFactorBits, int Inputs, int Outputs>
HWY_INLINE void run_layer(const Layer<std::int16_t, Inputs, Outputs>& layer,
                          const Signal<Inputs>& inputs, const Signal<Outputs>& bias, int lowest,
                          int highest, Signal<Outputs>& outputs) {
  // Without the braces GCC makes a constructor, which lacks this target's instructions on ARM.
  LayerSums<Outputs> sums{};
  multiply(layer, inputs, sums);
  HWY_UNROLL(16)
  for (int output = 0; output < Outputs; output += kLongs) {
    const Longs sum = hn::ShiftRight<Shift>(sums[output / kLongs].pairs());
    store_clipped(hn::Add(sum, widened(bias, output)), lowest, highest, outputs, output);
  }
}

}  // namespace dolmen::gomoku::net::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
