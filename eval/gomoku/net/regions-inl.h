// The vector code of the tiles and regions, for kernels.cpp.

// Highway's guard, which lets a file in once for each instruction set.
#if defined(DOLMEN_NET_REGIONS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef DOLMEN_NET_REGIONS_INL_H
#undef DOLMEN_NET_REGIONS_INL_H
#else
#define DOLMEN_NET_REGIONS_INL_H
#endif

#include <array>
#include <cstdint>

#include "eval/gomoku/net/kernels.h"
#include "eval/gomoku/net/layers-inl.h"
#include "hwy/highway.h"

#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
HWY_BEFORE_NAMESPACE();
namespace dolmen::gomoku::net::HWY_NAMESPACE {

inline constexpr int kView = RegionalShape::kViewChannels;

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
  LayerSums<kTileWidth> sums{};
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

// For each channel, the sum of the regions' activations and the highest of them.
HWY_INLINE void pool_regions(const Tiling& tiling, const Tile* tiles, const TileRow& thresholds,
                             TileRow& sums, TileRow& peaks) {
  HWY_UNROLL(8)
  for (int i = 0; i < kTileWidth; i += kShorts) {
    const auto with_tile_below = [&](int tile) HWY_ATTR {
      return hn::Add(load(tiles[tiling.slots[tile]].signals, i),
                     load(tiles[tiling.slots[tile + tile_at(0, 1)]].signals, i));
    };
    const Shorts threshold = hn::Abs(load(thresholds, i));
    Shorts sum = hn::Zero(ShortTag());
    Shorts peak = hn::Zero(ShortTag());
    for (int row = 0; row + 1 < tiling.grid.rows; ++row) {
      Shorts left = with_tile_below(tile_at(0, row));
      for (int column = 1; column < tiling.grid.columns; ++column) {
        const Shorts right = with_tile_below(tile_at(column, row));
        const Shorts region = hn::Sub(hn::Max(hn::Add(left, right), threshold), threshold);
        sum = hn::SaturatedAdd(sum, region);
        peak = hn::Max(peak, region);
        left = right;
      }
    }
    store(sum, sums, i);
    store(peak, peaks, i);
  }
}

HWY_INLINE void add_regions(const RegionsOf<std::int16_t, kTileWidth>& weights,
                            const Tiling& tiling, const Tile* tiles, Hidden& bias) {
  TileRow sums;
  TileRow peaks;
  pool_regions(tiling, tiles, weights.thresholds[0], sums, peaks);
  LayerSums<kHidden> of_sums{};
  LayerSums<kHidden> of_peaks{};
  multiply(weights.sums, sums, of_sums);
  multiply(weights.peaks, peaks, of_peaks);
  HWY_UNROLL(16)
  for (int i = 0; i < kHidden; i += kLongs) {
    const Longs both =
        hn::Add(hn::ShiftRight<kFactorBits>(of_sums[i / kLongs].pairs()),
                hn::ShiftRight<kFactorBits - kPeakBits>(of_peaks[i / kLongs].pairs()));
    store_clipped(hn::Add(both, widened(bias, i)), -kMaxLayerInput, kMaxLayerInput, bias, i);
  }
}

}  // namespace dolmen::gomoku::net::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
