#pragma once

#include <array>
#include <optional>

#include "engine/gomoku/board.h"
#include "engine/gomoku/static_win.h"
#include "search/gomoku/supervisor.h"

namespace dolmen::gomoku {

// Looks for a victory by continuous fours (VCF) for the side to move. Every defence is tried, so
// a win is proved. Unlikely fours are not, so finding none proves nothing.
class Vcf {
 public:
  // Both must outlive this.
  Vcf(Board& board, NodeMeter& meter) : board_(&board), meter_(&meter) {}

  // Requires that the side to move has no static win.
  std::optional<ForcedWin> find_win() { return try_fours(Point(), 0); }

 private:
  static constexpr int kFailureSlots = 1 << 12;

  std::optional<ForcedWin> try_fours(Point previous_four, int fours_played);
  std::optional<int> plies_to_win_with(Point four, int fours_played);
  bool is_worth_trying(Point four, Point previous_four) const;

  Board* board_;
  NodeMeter* meter_;
  // Fours can be played in any order, so the same dead ends come up again and again.
  std::array<Hash, kFailureSlots> failures_{};
};

}  // namespace dolmen::gomoku
