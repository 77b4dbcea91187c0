#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/gomoku/board.h"
#include "engine/gomoku/moves.h"
#include "eval/gomoku/net/kernels.h"
#include "eval/gomoku/net/net.h"
#include "eval/gomoku/net/trait_table.h"
#include "eval/gomoku/net/value_cache.h"
#include "eval/gomoku/score.h"

namespace dolmen::gomoku {

// An `Evaluator` for a net. It keeps the sum of the four rows of every empty point. A move appends
// the sums that it changes and never overwrites one, so taking it back costs nothing.
class NetEvaluator {
 public:
  // `net` must outlive the evaluator.
  NetEvaluator(const Net& net, const Board& board,
               const net::Kernels& kernels = net::vector_kernels());

  void push(const Board& board);
  void pop() { applied_ = std::min(applied_, --top_); }
  Score evaluate(const Board& board);
  void prioritise(const Board& board, Pressure pressure, std::span<const Point> moves,
                  std::span<std::int32_t> priorities);

 private:
  // One position of the line.
  struct Frame {
    // Set when the position is judged.
    net::Vector hidden{};
    // Set when the move is applied.
    net::Totals totals{};
    net::SlotMap slots{};
    net::Slot first_free = 0;
    // The move that led here, and its lines, from two reaches before it.
    Point move;
    PerDirection<LineBits> lines{};
    // None until the position is judged.
    std::optional<Score> value;
  };

  void apply(const Frame& parent, Frame& frame);
  const Frame& judged(const Board& board);

  const Net* net_;
  const net::Kernels* kernels_;
  const net::NeighbourhoodTable* neighbourhoods_;
  int height_;
  // For each side to move and ranking.
  std::vector<net::TraitTable> traits_;
  ValueCache values_;
  // Both grow as they are needed.
  std::vector<net::Vector> sums_;
  std::vector<Frame> frames_;
  int top_ = 0;
  // The highest frame whose move has been applied.
  int applied_ = 0;
};

}  // namespace dolmen::gomoku
