#pragma once

#include <span>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "engine/gomoku/colour.h"
#include "engine/gomoku/point.h"
#include "engine/gomoku/position.h"
#include "protocol/gomoku/gomocup/command.h"

namespace dolmen::gomoku {

// The stones as the protocol sees them: the engine's and the opponent's. No manager ever names a
// colour, so the colours are worked out when a position is needed.
class Stones {
 public:
  using Owner = command::Owner;

  explicit Stones(BoardSize size) : size_(size) {}

  // The stones of a BOARD block, with the engine to move.
  static absl::StatusOr<Stones> from_stones(BoardSize size, std::span<const command::Stone> stones);
  // Stones played in turn, with the engine to move.
  static absl::StatusOr<Stones> from_moves(BoardSize size,
                                           std::span<const command::Coordinates> moves);

  BoardSize size() const { return size_; }
  bool is_empty() const { return stones_.empty(); }
  int stone_count() const { return static_cast<int>(stones_.size()); }

  // Neither changes anything if it fails.
  absl::Status place(command::Coordinates at, Owner owner);
  absl::Status take_back(command::Coordinates at);

  // `point` must be empty.
  void place(Point point, Owner owner);
  void exchange_sides();
  // Exchanges the sides if the last stone is the opponent's.
  void make_last_stone_the_engines();

  Owner side_to_move() const { return side_to_move_; }
  // In the continuous game, dead stones were once moves.
  Position position(Rule rule, Owner to_move, bool is_continuous = false) const;

 private:
  struct Stone {
    Point point;
    Owner owner;
  };

  Owner owner_of_black(Owner to_move, bool is_continuous) const;

  BoardSize size_;
  // In the order given.
  std::vector<Stone> stones_;
  Owner side_to_move_ = Owner::kEngine;
};

}  // namespace dolmen::gomoku
