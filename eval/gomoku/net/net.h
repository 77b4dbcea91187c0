#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "engine/gomoku/board.h"
#include "engine/gomoku/colour.h"
#include "engine/gomoku/rule.h"
#include "engine/huge_pages.h"
#include "eval/gomoku/net/window.h"
#include "eval/gomoku/situation.h"

namespace dolmen::gomoku {

// The shape and the fixed-point scales of the net in docs/net.md. A change here needs a new
// version of its file.
namespace net {

// A row has this many channels as Black sees the line, and then as many as White sees it.
inline constexpr int kViewChannels = 16;
// Of a row, and of every layer.
inline constexpr int kWidth = 2 * kViewChannels;

// In 16 bits, one cache line.
template <typename Number>
struct alignas(64) VectorOf : std::array<Number, kWidth> {};
using Vector = VectorOf<std::int16_t>;

// Signals are what flows through the net and what is added to it. Factors multiply signals.
inline constexpr int kSignalBits = 11;
inline constexpr int kFactorBits = 9;

// These keep every sum inside its integer type.
inline constexpr int kMaxSignal = 8191;
inline constexpr int kMaxFactor = 2047;
inline constexpr int kMaxActivation = 5632;
inline constexpr int kMaxLayerInput = std::numeric_limits<std::int16_t>::max();

// A square loses this many bits, which makes it a signal of a sixteenth of the size.
inline constexpr int kSquareShift = 15;
static_assert((1 + (8 * kReach)) * ((kMaxActivation * kMaxActivation) >> kSquareShift) <=
                  std::numeric_limits<std::int16_t>::max(),
              "what one move changes is summed in 16 bits");
static_assert(std::int64_t{kWidth} * kMaxLayerInput * kMaxFactor <=
              std::numeric_limits<std::int32_t>::max());
static_assert(std::int64_t{kWidth} * kMaxActivation * kMaxSignal <=
              std::numeric_limits<std::int32_t>::max());

// All that follows the points, for one side to move, is a list of vectors. First come the factors:
// three square layers, and the weights of the value.
inline constexpr int kFirstLayer = 0;
inline constexpr int kSecondLayer = kFirstLayer + kWidth;
inline constexpr int kQueryLayer = kSecondLayer + kWidth;
inline constexpr int kValueFactors = kQueryLayer + kWidth;
// Then signals. Add a tempo set for the biases of the first layer, and a ranking for the rest.
inline constexpr int kMoversTempo = kValueFactors + 1;
inline constexpr int kWaitersTempo = kMoversTempo + kTempoSets;
inline constexpr int kSecondBias = kWaitersTempo + kTempoSets;
inline constexpr int kQueryBias = kSecondBias + 1;
// The priority of a move for what it would be to each side: see `MoveTraits`.
inline constexpr int kMoversThreat = kQueryBias + kRankings;
inline constexpr int kWaitersThreat = kMoversThreat + kRankings;
inline constexpr int kMoversNearness = kWaitersThreat + kRankings;
inline constexpr int kWaitersNearness = kMoversNearness + kRankings;
inline constexpr int kHeadVectors = kWaitersNearness + kRankings;

template <typename Number>
using HeadOf = std::array<VectorOf<Number>, kHeadVectors>;
using Head = HeadOf<std::int16_t>;

constexpr bool holds_factors(int vector) { return vector < kMoversTempo; }
constexpr int limit_of(int vector) { return holds_factors(vector) ? kMaxFactor : kMaxSignal; }

// Where a layer keeps a factor. Those of two inputs alternate, because processors multiply and add
// in pairs.
struct Place {
  int vector = 0;
  int lane = 0;
};

constexpr Place place_of(int layer, int input, int output) {
  constexpr int kOutputsPerVector = kWidth / 2;
  return {layer + (input / 2 * 2) + (output / kOutputsPerVector),
          (2 * (output % kOutputsPerVector)) + (input % 2)};
}

// What the windows cannot tell about a move: its threats under the exact rule, and where it lies
// from each side's last stone. Each is a lane of a vector of priorities.
struct MoveTraits {
  static constexpr std::array kVectors = {kMoversThreat, kWaitersThreat, kMoversNearness,
                                          kWaitersNearness};
  using Lanes = std::array<std::uint8_t, kVectors.size()>;

  // `board` must outlive this.
  explicit MoveTraits(const Board& position)
      : board(&position),
        mover(position.to_move()),
        movers_stone(position.previous_move(2)),
        waiters_stone(position.previous_move(1)) {}

  Lanes lanes_of(Point move) const {
    return {static_cast<std::uint8_t>(board->threat(move, mover)),
            static_cast<std::uint8_t>(board->threat(move, opposite(mover))),
            kOffsetClasses[offset_of(move, movers_stone)],
            kOffsetClasses[offset_of(move, waiters_stone)]};
  }

  const Board* board;
  Colour mover;
  Point movers_stone;
  Point waiters_stone;
};

}  // namespace net

// The weights of the net, as the engine reads them.
struct Net {
  using Rows = std::vector<net::Vector, HugePageAllocator<net::Vector>>;
  using View = std::span<const std::int16_t, net::kViewChannels>;

  // The rule that it was trained for.
  Rule rule = Rule::kFreestyle;
  Rows rows = Rows(net::kRows);
  // By the side to move.
  PerColour<net::Head> heads{};

  // A window as Black sees it.
  View view_of(int row) const { return std::span(rows[row]).first<net::kViewChannels>(); }

  // Also sets it for the mirror image, and for White where the colours are exchanged.
  void set_view(int row, View view) {
    for (const int image : {row, net::mirror_of(row)}) {
      std::ranges::copy(view, rows[image].begin());
      std::ranges::copy(view, rows[net::with_colours_exchanged(image)].begin() + view.size());
    }
  }

  friend bool operator==(const Net&, const Net&) = default;
};

}  // namespace dolmen::gomoku
