#pragma once

#include <cstdint>
#include <vector>

#include "engine/gomoku/position.h"

namespace dolmen::gomoku {

// The rows that one side could still fill. A row weighs 1 when it is empty, and twice as much with
// each of that side's stones. By a theorem of Erdős and Selfridge, the other side can block them
// all if, on its turn, they weigh less together than one full row.
class OpenRows {
 public:
  OpenRows(const Position& position, Colour attacker);

  void play(Point move, Colour mover) { count(move, mover, 1); }
  void undo(Point move, Colour mover) { count(move, mover, -1); }

  bool can_all_be_blocked(Colour to_move) const;
  // Of the rows through an empty point.
  int weight_at(Point point) const;

 private:
  struct Row {
    std::uint8_t stones = 0;
    std::uint8_t obstacles = 0;

    int weight() const { return obstacles == 0 ? 1 << stones : 0; }
  };

  void add_row(const Position& position, Point start, Direction direction);
  void count(Point move, Colour mover, int change);

  Colour attacker_;
  int length_;
  // Renju may forbid Black the point that it needs.
  bool blocker_is_free_;
  std::vector<Row> rows_;
  // By a point's index.
  std::vector<std::vector<std::uint16_t>> rows_through_;
  int total_weight_ = 0;
};

}  // namespace dolmen::gomoku
