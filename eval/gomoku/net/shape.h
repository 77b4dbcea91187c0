#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

#include "eval/gomoku/net/window.h"

// The shapes and the fixed-point scales of the nets in docs/net.md. A change here needs a new
// version of their file.
namespace dolmen::gomoku::net {

// A row has `kViewChannels` as Black sees its line, and then as many as White sees it. The policy
// looks one move ahead at up to `kShortlist` moves. Regions are those of tiles.h.
struct PlainShape {
  static constexpr int kVersion = 1;
  static constexpr int kViewChannels = 16;
  static constexpr int kShortlist = 0;
  static constexpr bool kHasRegions = false;
};

struct RegionalShape {
  static constexpr int kVersion = 2;
  static constexpr int kViewChannels = 16;
  static constexpr int kShortlist = 12;
  static constexpr bool kHasRegions = true;
};

template <typename NetShape>
inline constexpr int kWidthOf = 2 * NetShape::kViewChannels;
template <typename NetShape>
concept LooksAhead = NetShape::kShortlist > 0;

// The width of every hidden layer.
inline constexpr int kHidden = 32;

// Thirty-two numbers of 16 bits are one cache line.
template <typename Number, int Size>
struct alignas(64) VectorOf : std::array<Number, Size> {};
template <typename NetShape>
using Row = VectorOf<std::int16_t, kWidthOf<NetShape>>;
using Hidden = VectorOf<std::int16_t, kHidden>;

// Signals are what flows through the net and what is added to it. Factors multiply signals.
inline constexpr int kSignalBits = 11;
inline constexpr int kFactorBits = 9;

// These keep every sum inside its integer type.
inline constexpr int kMaxSignal = 8191;
inline constexpr int kMaxActivation = 5632;
inline constexpr int kMaxLayerInput = std::numeric_limits<std::int16_t>::max();
constexpr int max_factor_for(int inputs) { return ((1 << 16) / inputs) - 1; }
constexpr int max_query_for(int channels) {
  return std::min(kMaxSignal, std::numeric_limits<std::int32_t>::max() / channels / kMaxActivation);
}

// A square loses this many bits, which makes it a signal of a sixteenth of the size.
inline constexpr int kSquareShift = 15;
static_assert((1 + kNeighbours) * ((kMaxActivation * kMaxActivation) >> kSquareShift) <=
                  kMaxLayerInput,
              "what one move changes is summed in 16 bits");
// One move changes the totals only a little, so the look-ahead magnifies that by these bits.
inline constexpr int kChangeBits = 2;

// A tile's signals are half the sum or the difference of two sums of products.
inline constexpr int kTileShift = kFactorBits + 1;
// The regions' peaks are small beside their sums, and are magnified by these bits.
inline constexpr int kPeakBits = 1;

// No move is shortlisted whose priority is this far below the highest.
inline constexpr int kShortlistMargin = 5 << kSignalBits;

}  // namespace dolmen::gomoku::net
