#pragma once

#include <cassert>
#include <cstdint>
#include <vector>

#include "engine/gomoku/colour.h"
#include "engine/gomoku/lines.h"
#include "engine/gomoku/patterns.h"
#include "engine/gomoku/point.h"
#include "engine/gomoku/point_set.h"
#include "engine/gomoku/position.h"
#include "engine/gomoku/zobrist.h"

namespace dolmen::gomoku {

// The board that search plays on. It keeps every empty point's threats up to date, so
// that tactical questions are lookups. One thread uses it at a time, even through const methods.
class Board {
 public:
  explicit Board(const Position& position);

  BoardSize size() const { return size_; }
  Rule rule() const { return rule_; }
  Colour to_move() const { return to_move_; }
  Cell at(Point point) const { return lines_.at(point); }
  const Lines& lines() const { return lines_; }
  const ShapeTable& shape_table() const { return patterns_->shape_table(); }
  const PointSet& empty_points() const { return empty_points_; }
  const PointSet& stones() const { return stones_; }

  Hash hash() const { return hash_; }
  Hash hash_after(Point move) const { return hash_ ^ zobrist::of_move(move, to_move_); }

  Prospect prospect(Point point, Colour colour) const { return prospects_[point][colour]; }
  Threat threat(Point point, Colour colour) const { return prospect(point, colour).threat(); }

  // `point` must be empty. Slower than `prospect`, which has the threats.
  Shape shape(Point point, Colour colour, Direction direction) const {
    const ShapeTable& table = shape_table();
    return table.shape(lines_.around(point, direction, table.reach()), colour);
  }

  // The empty points where `colour` would make `threat`, forbidden ones included.
  const PointSet& points_with(Threat threat, Colour colour) const {
    assert(threat >= kWeakestListedThreat);
    return threat_points_[colour][threat];
  }
  bool has(Threat threat, Colour colour) const { return !points_with(threat, colour).empty(); }

  // Adds the other points where an enemy stone would weaken the four or five that `colour` can
  // make by playing `point`.
  void add_spoilers(Point point, Colour colour, Direction direction, PointSet& spoilers) const;

  // Adds the other empty points on that line where a stone of `player` would leave `colour` a shape
  // at `point` that `is_wanted`.
  template <typename Predicate>
  void add_points_leaving(Predicate is_wanted, Point point, Colour colour, Direction direction,
                          Colour player, PointSet& points) const {
    const ShapeTable& table = shape_table();
    const LineBits window = lines_.around(point, direction, table.reach());
    for (int i = 0; i <= 2 * table.reach(); ++i) {
      if (i != table.reach() && cell_in(window, i) == Cell::kEmpty &&
          is_wanted(table.shape(with_cell(window, i, stone_of(player)), colour))) {
        points.insert(point.along(direction, i - table.reach()));
      }
    }
  }

  bool is_forbidden(Point point, Colour colour) const {
    return prospect(point, colour).is_suspect() && confirm_foul(point);
  }
  bool is_legal(Point move) const {
    return at(move) == Cell::kEmpty && !is_forbidden(move, to_move_);
  }

  // `move` must be empty.
  void play(Point move);
  void undo();
  // Gives the turn to the other side. It must be given back before an earlier move is undone.
  void pass() {
    to_move_ = opposite(to_move_);
    hash_ ^= zobrist::kWhiteToMove;
  }

  // The number of moves played since construction.
  int ply() const { return static_cast<int>(history_.size()); }
  // The move played `plies_ago` (1 is the last), or no point.
  Point previous_move(int plies_ago) const {
    return plies_ago <= ply() ? history_[ply() - plies_ago].move : Point();
  }

 private:
  // What a move did to one colour's prospect at one point.
  struct Change {
    Point point;
    Prospect before;
    Prospect after;
    Colour colour = Colour::kBlack;
  };

  struct PlayedMove {
    Point move;
    int first_change = 0;
  };

  template <Colour Whose>
  Change* update_prospects(Point move, const PerDirection<LineBits>& spans, std::uint64_t cells,
                           Change* changes);
  void set_prospect(Point point, Colour colour, Prospect before, Prospect after);
  bool confirm_foul(Point point) const;

  const Patterns* patterns_;
  BoardSize size_;
  Rule rule_;
  Colour to_move_;
  Hash hash_;
  // The test for a foul puts trial stones on the lines, and takes them off again.
  mutable Lines lines_;
  PointSet empty_points_;
  PointSet stones_;
  PerPoint<PerColour<Prospect>> prospects_{};
  PerColour<PerThreat<PointSet>> threat_points_{};
  std::vector<PlayedMove> history_;
  // Sized for a full board.
  std::vector<Change> changes_;
  int change_count_ = 0;
};

// Plays a move for the length of a scope.
class ScopedMove {
 public:
  ScopedMove(Board& board, Point move) : board_(&board) { board.play(move); }
  ~ScopedMove() { board_->undo(); }
  ScopedMove(const ScopedMove&) = delete;
  ScopedMove& operator=(const ScopedMove&) = delete;

 private:
  Board* board_;
};

}  // namespace dolmen::gomoku
