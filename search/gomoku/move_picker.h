#pragma once

#include <array>
#include <cstdint>

#include "engine/gomoku/board.h"
#include "engine/gomoku/moves.h"
#include "eval/gomoku/evaluator.h"
#include "search/gomoku/history.h"

namespace dolmen::gomoku {

// Hands out the legal moves of one position, most promising first, and does no work before it is
// needed: most nodes end after a move or two.
class MovePicker {
 public:
  // Scratch space, kept off the stack and reused by all nodes of one ply.
  struct Buffer {
    // A priority in the upper bits and a place in this array in the lower.
    std::array<std::int32_t, kMaxPoints> keys{};
    std::array<Point, kMaxPoints> moves{};
  };

  struct Advisers {
    const Evaluator* evaluator;
    const History* history;
  };

  // Under pressure the moves are the forced replies, otherwise those near a stone. `first_move`
  // leads if it is one of them or, without pressure, any legal move.
  MovePicker(const Board& board, Advisers advisers, Buffer& buffer, Pressure pressure,
             Point first_move);

  // No point when the moves have run out. The board must be back in its position.
  Point next();

  // After the nearby moves have run out, goes on with all other empty points. Returns false if
  // no move had been held back.
  bool widen();

 private:
  enum class Stage : std::uint8_t { kFirstMove, kGenerate, kUsualMoves, kRemoteMoves };

  PointSet usual_moves() const;
  void load(PointSet moves);
  Point take_best();

  const Board* board_;
  Advisers advisers_;
  Buffer* buffer_;
  Pressure pressure_;
  Point first_move_;
  Stage stage_ = Stage::kFirstMove;
  int count_ = 0;
};

}  // namespace dolmen::gomoku
