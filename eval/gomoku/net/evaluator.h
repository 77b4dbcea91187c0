#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/gomoku/board.h"
#include "engine/gomoku/moves.h"
#include "engine/gomoku/zobrist.h"
#include "eval/gomoku/net/kernels.h"
#include "eval/gomoku/net/net.h"
#include "eval/gomoku/score.h"

namespace dolmen::gomoku {

namespace net {

// The weights of each `Trait` for one side to move and one ranking, laid out so that each term of
// a move is a single load.
class TraitTable {
 public:
  // The table as it applies to one position.
  struct View {
    const Board* board;
    Colour mover;
    const std::int16_t* movers_threats;
    const std::int16_t* waiters_threats;
    // By the index of the move.
    const std::int16_t* near_mover;
    const std::int16_t* near_waiter;

    int signal_of(Point move) const {
      return movers_threats[static_cast<int>(board->threat(move, mover))] +
             waiters_threats[static_cast<int>(board->threat(move, opposite(mover)))] +
             near_mover[move.index()] + near_waiter[move.index()];
    }
  };

  // `weights` must outlive this.
  TraitTable(const Signals<std::int16_t, kTraits * kRankings, kTraitLanes>& weights, int ranking)
      : movers_threats_(weights[vector_of(Trait::kMoversThreat, ranking)].data()),
        waiters_threats_(weights[vector_of(Trait::kWaitersThreat, ranking)].data()),
        near_mover_(spread(weights[vector_of(Trait::kMoversNearness, ranking)])),
        near_waiter_(spread(weights[vector_of(Trait::kWaitersNearness, ranking)])) {}

  View in(const Board& board) const {
    return {&board,
            board.to_move(),
            movers_threats_,
            waiters_threats_,
            &near_mover_[Point::kIndexCount - board.previous_move(2).index()],
            &near_waiter_[Point::kIndexCount - board.previous_move(1).index()]};
  }

 private:
  // By the difference of two points' indices, with no difference in the middle.
  using ByOffset = std::array<std::int16_t, std::size_t{2} * Point::kIndexCount>;

  static ByOffset spread(const VectorOf<std::int16_t, kTraitLanes>& weights) {
    ByOffset spread{};
    spread.fill(weights[kOffsetClasses[kFarOffset]]);
    std::ranges::transform(kOffsetClasses, &spread[Point::kIndexCount - kLargestOffset],
                           [&](int offset_class) { return weights[offset_class]; });
    return spread;
  }

  const std::int16_t* movers_threats_;
  const std::int16_t* waiters_threats_;
  ByOffset near_mover_;
  ByOffset near_waiter_;
};

}  // namespace net

// The values of recent positions. The same stones come up in many orders, and most often at the
// horizon, where the search does not consult its hash table.
class ValueCache {
 public:
  std::optional<Score> find(Hash hash) const {
    const std::uint64_t entry = entries_[hash % kSlots];
    if ((entry ^ hash) >> kValueBits != 0) return std::nullopt;
    return Score(static_cast<std::int16_t>(entry));
  }

  void store(Hash hash, Score value) {
    entries_[hash % kSlots] =
        (hash >> kValueBits << kValueBits) | static_cast<std::uint16_t>(value.units());
  }

 private:
  static constexpr int kValueBits = 16;
  // Few enough to stay in the second-level cache.
  static constexpr int kSlots = 1 << 14;

  // Each is a hash whose lowest bits give way to the value.
  std::vector<std::uint64_t> entries_ = std::vector<std::uint64_t>(kSlots);
};

// An `Evaluator` for a net. It keeps the sum of the four rows of every empty point. A move appends
// the sums that it changes and never overwrites one, so taking it back costs nothing.
template <typename NetShape>
class NetEvaluator {
 public:
  // `net` must outlive the evaluator.
  NetEvaluator(const NetOf<NetShape>& net, const Board& board,
               const net::Kernels<NetShape>& kernels = net::vector_kernels<NetShape>());

  void push(const Board& board);
  void pop() { applied_ = std::min(applied_, --top_); }
  Score evaluate(const Board& board);
  void prioritise(const Board& board, Pressure pressure, Care care, std::span<const Point> moves,
                  std::span<std::int32_t> priorities);

 private:
  // One position of the line.
  struct Frame {
    // Set when the position is judged.
    net::Hidden hidden{};
    // Set when the move is applied.
    net::Totals<NetShape> totals{};
    net::SlotMap slots{};
    net::Slot first_free = 0;
    net::Tiling tiling;
    // The move that led here, and its lines, from two reaches before it.
    Point move;
    PerDirection<LineBits> lines{};
    // None until the position is judged.
    std::optional<Score> value;
  };

  void lay_tiles(const Board& board, Frame& root)
    requires NetShape::kHasRegions;
  void apply(const Frame& parent, Frame& frame);
  const Frame& judged(const Board& board);
  void look_ahead(const Board& board, const net::Judged<NetShape>& position,
                  std::span<const Point> moves, std::span<std::int32_t> signals) const
    requires net::LooksAhead<NetShape>;

  const NetOf<NetShape>* net_;
  const net::Kernels<NetShape>* kernels_;
  const net::NeighbourhoodTable* neighbourhoods_;
  int height_;
  // For each side to move and ranking.
  std::vector<net::TraitTable> traits_;
  ValueCache values_;
  // These grow as they are needed.
  std::vector<net::Row<NetShape>> sums_;
  std::vector<net::Tile> tiles_;
  std::vector<Frame> frames_;
  int top_ = 0;
  // The highest frame whose move has been applied.
  int applied_ = 0;
};

}  // namespace dolmen::gomoku
