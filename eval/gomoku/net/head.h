#pragma once

#include <array>
#include <cstdint>
#include <type_traits>
#include <variant>

#include "eval/gomoku/net/shape.h"
#include "eval/gomoku/situation.h"

// The weights of all that follows the points, for one side to move. The engine holds them as
// integers, and the trainer as floats.
namespace dolmen::gomoku::net {

struct Place {
  int vector = 0;
  int lane = 0;
};

// As an integer, a weight has `kBits` after the point and is at most `kLimit` in size.
template <typename Number, int Vectors, int Lanes, int Bits, int Limit>
struct Block : std::array<VectorOf<Number, Lanes>, Vectors> {
  static constexpr int kVectors = Vectors;
  static constexpr int kLanes = Lanes;
  static constexpr int kBits = Bits;
  static constexpr int kLimit = Limit;

  static constexpr Place place_of(int vector, int lane) { return {vector, lane}; }
};

template <typename Number, int Vectors, int Lanes = kHidden>
using Signals = Block<Number, Vectors, Lanes, kSignalBits, kMaxSignal>;

// One vector for each input.
template <typename Number, int Inputs, int Outputs>
struct Layer : Block<Number, Inputs, Outputs, kFactorBits, max_factor_for(Inputs)> {
  // Among integers the factors of two inputs alternate, since processors multiply and add in pairs.
  static constexpr Place place_of(int input, int output) {
    if (std::is_floating_point_v<Number>) return {input, output};
    constexpr int kOutputsPerVector = Outputs / 2;
    return {(input / 2 * 2) + (output / kOutputsPerVector),
            (2 * (output % kOutputsPerVector)) + (input % 2)};
  }
};

// Turns the squares of a tile into its signals, for both sides to move. The first half of its
// outputs reads the sum of the two colours' views, and the second half their difference. Black's
// signals are then the sum of those halves, and White's their difference. So the colours are alike,
// for half the work of a full layer.
template <typename Number>
using TileLayer = Layer<Number, RegionalShape::kViewChannels, kWidthOf<RegionalShape>>;

// What the windows cannot tell about a move: its threats under the exact rule, and where it lies
// from each side's last stone. Each has a vector of priorities for each ranking, with a lane for
// each `Threat` or each of the `kOffsetClasses`.
enum class Trait : std::uint8_t {
  kMoversThreat,
  kWaitersThreat,
  kMoversNearness,
  kWaitersNearness
};
inline constexpr int kTraits = 4;
inline constexpr int kTraitLanes = 32;

constexpr int vector_of(Trait trait, int ranking) {
  return (static_cast<int>(trait) * kRankings) + ranking;
}

// Judges a move by what it would do to the totals.
template <typename Number, int Width>
struct LookAheadOf {
  Layer<Number, Width, kHidden> change{};
  // From the first layer of the value. Its bias depends on the ranking.
  Layer<Number, kHidden, kHidden> context{};
  Signals<Number, kRankings> context_bias{};
  Signals<Number, kThreatCount> movers_threat{};
  Signals<Number, kThreatCount> waiters_threat{};
  Layer<Number, kHidden, kHidden> query{};
  Signals<Number, kRankings> query_bias{};

  friend bool operator==(const LookAheadOf&, const LookAheadOf&) = default;
};

// Takes the regions into the first layer.
template <typename Number, int Width>
struct RegionsOf {
  // From each channel's sum over all regions, and from its highest value in any.
  Layer<Number, Width, kHidden> sums{};
  Layer<Number, Width, kHidden> peaks{};
  // A region's activation is what its signals have above these. Their signs are ignored, so that an
  // empty region counts for nothing and one net suits every size of board.
  Signals<Number, 1, Width> thresholds{};

  friend bool operator==(const RegionsOf&, const RegionsOf&) = default;
};

template <typename Number, typename NetShape>
struct HeadOf {
  static constexpr int kWidth = kWidthOf<NetShape>;
  static constexpr bool kLooksAhead = LooksAhead<NetShape>;
  static constexpr bool kHasRegions = NetShape::kHasRegions;

  Layer<Number, kWidth, kHidden> first{};
  Layer<Number, kHidden, kHidden> second{};
  Layer<Number, kHidden, kWidth> query{};
  Block<Number, 1, kHidden, kFactorBits, max_factor_for(kHidden)> value{};
  // The bias of the first layer.
  Signals<Number, kTempoSets> movers_tempo{};
  Signals<Number, kTempoSets> waiters_tempo{};
  Signals<Number, 1> second_bias{};
  Signals<Number, kRankings, kWidth> query_bias{};
  Signals<Number, kTraits * kRankings, kTraitLanes> traits{};
  std::conditional_t<kLooksAhead, LookAheadOf<Number, kWidth>, std::monostate> look_ahead{};
  std::conditional_t<kHasRegions, RegionsOf<Number, kWidth>, std::monostate> regions{};

  friend bool operator==(const HeadOf&, const HeadOf&) = default;
};

template <typename NetShape>
using Head = HeadOf<std::int16_t, NetShape>;

// Each of these calls `visit` with the same block of all its arguments, in the order of the file.
constexpr void for_each_look_ahead_block(auto visit, auto&... look_aheads) {
  visit(look_aheads.change...);
  visit(look_aheads.context...);
  visit(look_aheads.context_bias...);
  visit(look_aheads.movers_threat...);
  visit(look_aheads.waiters_threat...);
  visit(look_aheads.query...);
  visit(look_aheads.query_bias...);
}

constexpr void for_each_regions_block(auto visit, auto&... regions) {
  visit(regions.sums...);
  visit(regions.peaks...);
  visit(regions.thresholds...);
}

constexpr void for_each_plain_block(auto visit, auto&... heads) {
  visit(heads.first...);
  visit(heads.second...);
  visit(heads.query...);
  visit(heads.value...);
  visit(heads.movers_tempo...);
  visit(heads.waiters_tempo...);
  visit(heads.second_bias...);
  visit(heads.query_bias...);
  visit(heads.traits...);
}

template <typename... Heads>
constexpr void for_each_block(auto visit, Heads&... heads) {
  for_each_plain_block(visit, heads...);
  if constexpr ((Heads::kLooksAhead && ...)) for_each_look_ahead_block(visit, heads.look_ahead...);
  if constexpr ((Heads::kHasRegions && ...)) for_each_regions_block(visit, heads.regions...);
}

// All that follows the rows, in nets or in the trainer's parameters.
constexpr void for_each_block_after_rows(auto visit, auto&... nets) {
  if constexpr ((std::remove_cvref_t<decltype(nets.heads.values[0])>::kHasRegions && ...)) {
    visit(nets.tile_layer...);
  }
  for (const Colour mover : kColours) for_each_block(visit, nets.heads[mover]...);
}

}  // namespace dolmen::gomoku::net
