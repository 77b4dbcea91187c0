#include "eval/gomoku/net/kernels.h"

#include <array>
#include <cstring>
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
const Kernels* kernels_of_target() { return &plain_kernels(); }
#else

namespace hn = hwy::HWY_NAMESPACE;

using ShortTag = hn::CappedTag<std::int16_t, kViewChannels>;
using LongTag = hn::RepartitionToWide<ShortTag>;
// As many lanes as `LongTag`.
using HalfTag = hn::Half<ShortTag>;
using Shorts = hn::Vec<ShortTag>;
using Longs = hn::Vec<LongTag>;

constexpr int kShorts = hn::MaxLanes(ShortTag());
constexpr int kLongs = kShorts / 2;

HWY_INLINE Shorts load(const Vector& vector, int lane) {
  return hn::LoadU(ShortTag(), &vector[lane]);
}
HWY_INLINE Longs widened(const Vector& vector, int lane) {
  return hn::PromoteTo(LongTag(), hn::LoadU(HalfTag(), &vector[lane]));
}

HWY_INLINE void store_clipped(Longs signals, int lowest, int highest, Vector& vector, int lane) {
  const Longs clipped = hn::Clamp(signals, hn::Set(LongTag(), lowest), hn::Set(LongTag(), highest));
  hn::StoreU(hn::DemoteTo(HalfTag(), clipped), HalfTag(), &vector[lane]);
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

HWY_INLINE void run_layer(const Head& head, int layer, const Vector& inputs, const Vector& bias,
                          int lowest, int highest, Vector& outputs) {
  // Without the braces GCC makes a constructor, which lacks this target's instructions on ARM.
  std::array<PairSums, kWidth / kLongs> sums{};
  HWY_UNROLL(8)
  for (PairSums& sum : sums) sum = no_sums();
  HWY_UNROLL(4)
  for (int input = 0; input < kWidth; input += 2) {
    std::int32_t pair = 0;
    std::memcpy(&pair, &inputs[input], sizeof pair);
    const Shorts pairs = hn::BitCast(ShortTag(), hn::Set(LongTag(), pair));
    HWY_UNROLL(8)
    for (int output = 0; output < kWidth; output += kLongs) {
      const Place place = place_of(layer + input, 0, output);
      sums[output / kLongs].add(load(head[place.vector], place.lane), pairs);
    }
  }
  HWY_UNROLL(8)
  for (int output = 0; output < kWidth; output += kLongs) {
    const Longs sum = hn::ShiftRight<kFactorBits>(sums[output / kLongs].pairs());
    store_clipped(hn::Add(sum, widened(bias, output)), lowest, highest, outputs, output);
  }
}

HWY_INLINE void add_to_totals(Shorts gain, const Totals& before, Totals& after, int lane) {
  const auto add = [&](auto half, int first) HWY_ATTR {
    hn::StoreU(hn::Add(hn::LoadU(LongTag(), &before[first]), hn::PromoteTo(LongTag(), half)),
               LongTag(), &after[first]);
  };
  add(hn::LowerHalf(HalfTag(), gain), lane);
  add(hn::UpperHalf(HalfTag(), gain), lane + kLongs);
}

void apply(const Update& update, const Vector* rows, Vector* sums, const Totals& before,
           Totals& after) {
  const Neighbourhood& neighbours = *update.neighbours;
  Slot* const slots = &(*update.slots)[update.move];
  std::array<Shorts, kWidth / kShorts> gains{};
  HWY_UNROLL(4)
  for (int i = 0; i < kWidth; i += kShorts) {
    gains[i / kShorts] = hn::Neg(square(load(sums[*slots], i)));
  }
  std::size_t fresh = update.first_free;
  for (std::uint32_t left = neighbours.empty; left != 0; left &= left - 1, ++fresh) {
    const std::size_t n = hwy::Num0BitsBelowLS1Bit_Nonzero32(left);
    const Vector& old_sums =
        sums[std::exchange(slots[kNeighbourSteps[n]], static_cast<Slot>(fresh))];
    const Vector& old_row = rows[neighbours.before[n]];
    const Vector& new_row = rows[neighbours.after[n]];
    HWY_UNROLL(4)
    for (int i = 0; i < kWidth; i += kShorts) {
      const Shorts old_sum = load(old_sums, i);
      const Shorts new_sum = hn::Add(hn::Sub(old_sum, load(old_row, i)), load(new_row, i));
      hn::StoreU(new_sum, ShortTag(), &sums[fresh][i]);
      gains[i / kShorts] = hn::Add(gains[i / kShorts], hn::Sub(square(new_sum), square(old_sum)));
    }
  }
  HWY_UNROLL(4)
  for (int i = 0; i < kWidth; i += kShorts) add_to_totals(gains[i / kShorts], before, after, i);
}

std::int32_t judge(const Head& head, const Totals& totals, Tempo tempo, Vector& hidden) {
  Vector signals;
  for (int i = 0; i < kWidth; i += kLongs) {
    store_clipped(hn::LoadU(LongTag(), &totals[i]), 0, kMaxLayerInput, signals, i);
  }
  Vector bias;
  for (int i = 0; i < kWidth; i += kShorts) {
    hn::StoreU(hn::Add(load(head[kMoversTempo + tempo.movers], i),
                       load(head[kWaitersTempo + tempo.waiters], i)),
               ShortTag(), &bias[i]);
  }
  run_layer(head, kFirstLayer, signals, bias, 0, kMaxLayerInput, hidden);
  run_layer(head, kSecondLayer, hidden, head[kSecondBias], 0, kMaxLayerInput, signals);
  PairSums value = no_sums();
  for (int i = 0; i < kWidth; i += kShorts) {
    value.add(load(signals, i), load(head[kValueFactors], i));
  }
  return value.total();
}

void query(const Head& head, const Vector& hidden, int ranking, const Vector* sums,
           const SlotMap& slots, std::span<const Point> moves, std::int32_t* products) {
  Vector query;
  run_layer(head, kQueryLayer, hidden, head[kQueryBias + ranking], -kMaxSignal, kMaxSignal, query);
  for (const Point move : moves) {
    PairSums product = no_sums();
    for (int i = 0; i < kWidth; i += kShorts) {
      product.add(activation(load(sums[slots[move]], i)), load(query, i));
    }
    *products++ = product.total();
  }
}

const Kernels* kernels_of_target() {
  static constexpr Kernels kKernels = {apply, judge, query};
  return &kKernels;
}

#endif

}  // namespace
}  // namespace dolmen::gomoku::net::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace dolmen::gomoku::net {

HWY_EXPORT(kernels_of_target);

const Kernels& vector_kernels() { return *HWY_DYNAMIC_DISPATCH(kernels_of_target)(); }

}  // namespace dolmen::gomoku::net
#endif
