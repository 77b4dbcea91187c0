#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/gomoku/position.h"
#include "engine/gomoku/referee.h"

namespace dolmen::gomoku {

// The move that places no stone.
inline constexpr Point kPass;

// How a game ended on the board.
struct Finish {
  // The number of moves up to and with the deciding one: 0 if a winning row was set up.
  int length = 0;
  // A win, a forbidden move, or a draw on a full board.
  referee::Verdict verdict = referee::Verdict::kWin;
  std::optional<Colour> winner;
};

// Stones that were set up, the side that moves first, and moves that are each a point or a pass.
// Whose turn it is, at any move, is worked out here and nowhere else.
class Game {
 public:
  Game() = default;
  explicit Game(BoardSize size, Rule rule = Rule::kFreestyle, std::span<const Point> moves = {})
      : size_(size), rule_(rule), moves_(moves.begin(), moves.end()) {}
  explicit Game(const Position& start);
  // The stones must be on distinct points. Their order is kept.
  Game(BoardSize size, Rule rule, const PerColour<std::vector<Point>>& setup, Colour first_mover);

  BoardSize size() const { return size_; }
  Rule rule() const { return rule_; }
  void set_rule(Rule rule) { rule_ = rule; }

  const std::vector<Point>& moves() const { return moves_; }
  int length() const { return static_cast<int>(moves_.size()); }
  // No point if there is none, or if it was a pass.
  Point last_move() const { return moves_.empty() ? Point() : moves_.back(); }

  // Counts from 0, and may look past the last move.
  Colour mover_of(int move) const { return move % 2 == 0 ? first_mover_ : opposite(first_mover_); }
  Colour to_move() const { return mover_of(length()); }

  bool has_setup() const { return !setup_.empty(); }
  PerColour<std::vector<Point>> setup() const;
  // From the empty board, Black first and without passes: all that a bare list of points can say.
  bool is_plain() const;
  bool is_taken(Point point) const;

  Position start() const { return position_after(0); }
  Position position_after(int moves) const;
  Position position() const { return position_after(length()); }

  // The first time that the game was decided, whether or not moves follow.
  std::optional<Finish> finish() const;

  // `move` is a pass or an empty point.
  void play(Point move);
  void undo() { moves_.pop_back(); }
  // Takes back all later moves.
  void keep_moves(int count);
  // Makes it `colour`'s turn, by a pass if a move has been played.
  void give_turn_to(Colour colour);

  // The same position and side to move, reached from the empty board with Black first. Set-up
  // stones are played in turn, and a side that has none left passes. Dead stones are left out.
  Game from_empty_board() const;

  friend bool operator==(const Game&, const Game&) = default;

 private:
  struct Stone {
    Point point;
    Cell cell = Cell::kEmpty;

    friend bool operator==(const Stone&, const Stone&) = default;
  };

  BoardSize size_;
  Rule rule_ = Rule::kFreestyle;
  Colour first_mover_ = Colour::kBlack;
  // Not a `Position`, which would take a kilobyte for each game of a collection.
  std::vector<Stone> setup_;
  std::vector<Point> moves_;
};

// Each colour's stones in the order given, Black first, with passes where a side has none left, so
// that `to_move` is next.
std::vector<Point> in_turn(const PerColour<std::vector<Point>>& stones, Colour to_move);

}  // namespace dolmen::gomoku
