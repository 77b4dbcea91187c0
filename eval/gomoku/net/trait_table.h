#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/gomoku/board.h"
#include "eval/gomoku/net/layout.h"

namespace dolmen::gomoku::net {

// The weights of `MoveTraits` for one side to move and one ranking, laid out so that each term of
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

  // `head` must outlive this.
  TraitTable(const Head& head, int ranking)
      : movers_threats_(head[kMoversThreat + ranking].data()),
        waiters_threats_(head[kWaitersThreat + ranking].data()),
        near_mover_(spread(head[kMoversNearness + ranking])),
        near_waiter_(spread(head[kWaitersNearness + ranking])) {}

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

  static ByOffset spread(const Vector& weights) {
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

}  // namespace dolmen::gomoku::net
