#pragma once

#include <array>
#include <optional>

#include "engine/gomoku/board.h"
#include "engine/gomoku/moves.h"
#include "search/gomoku/core/parameters.h"
#include "search/gomoku/core/search_limits.h"

namespace dolmen::gomoku {

// Looks for a victory by continuous fours (VCF) for the side to move. Every defence is tried, so
// a win is proved. Unlikely fours are not, so finding none proves nothing.
class Vcf {
 public:
  // All three must outlive this.
  Vcf(Board& board, NodeMeter& meter, const Parameters& parameters = kDefaultParameters)
      : board_(&board), meter_(&meter), parameters_(&parameters) {}

  // Both require that the side to move has no static win. The first is quicker: it takes a dead end
  // to be one after any four, although the last four limits the next. The second does not, so it
  // finds the rest of every win that either has found.
  std::optional<ForcedWin> find_win() { return start(/*is_thorough=*/false); }
  std::optional<ForcedWin> find_win_thoroughly() { return start(/*is_thorough=*/true); }

 private:
  static constexpr int kFailureSlots = 1 << 12;

  std::optional<ForcedWin> start(bool is_thorough) {
    is_thorough_ = is_thorough;
    return try_fours(Point(), 0);
  }
  std::optional<ForcedWin> try_fours(Point previous_four, int fours_played);
  std::optional<int> plies_to_win_with(Point four, int fours_played);
  bool is_worth_trying(Point four, Point previous_four) const;
  bool continues_from(Point four, Point previous_four) const;

  Board* board_;
  NodeMeter* meter_;
  const Parameters* parameters_;
  bool is_thorough_ = false;
  // Fours can be played in any order, so the same dead ends come up again and again.
  std::array<Hash, kFailureSlots> failures_{};
};

}  // namespace dolmen::gomoku
