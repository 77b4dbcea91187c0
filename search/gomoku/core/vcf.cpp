#include "search/gomoku/core/vcf.h"

#include <algorithm>

namespace dolmen::gomoku {
namespace {

// Whether the stone also builds something on a second line, for a later four to use.
bool leaves_a_follow_up(const Board& board, Point four) {
  return std::ranges::count_if(kDirections, [&](Direction direction) {
           return board.shape(four, board.to_move(), direction) >= Shape::kOpenTwo;
         }) >= 2;
}

bool may_have_forbidden_block(const Board& board, Point four) {
  const Colour defender = opposite(board.to_move());
  return win_condition(board.rule(), defender).has_fouls &&
         board.prospect(blocks_of_four(board, four, board.to_move()).first(), defender)
             .is_suspect();
}

}  // namespace

bool Vcf::is_worth_trying(Point four, Point previous_four) const {
  if (!previous_four.is_none() && !continues_from(four, previous_four)) return false;
  return leaves_a_follow_up(*board_, four) || may_have_forbidden_block(*board_, four);
}

bool Vcf::continues_from(Point four, Point previous_four) const {
  const int steps = distance(four, previous_four);
  return steps <= parameters_->four_chain_radius ||
         (steps <= parameters_->four_chain_line_reach && share_a_line(four, previous_four));
}

std::optional<ForcedWin> Vcf::try_fours(Point previous_four, int fours_played) {
  const Colour attacker = board_->to_move();
  const Hash key = board_->hash() + (is_thorough_ ? previous_four.index() + 1 : 0);
  Hash& failure = failures_[key % kFailureSlots];
  if (fours_played == parameters_->max_fours || failure == key) return std::nullopt;

  // If the last block made a four, the attack goes on only with a four that blocks it in turn.
  const bool must_block = board_->has(Threat::kFive, opposite(attacker));
  for (const Threat threat : {Threat::kOpenFour, Threat::kFourThree, Threat::kFour}) {
    for (const Point four : board_->points_with(threat, attacker)) {
      if (board_->is_forbidden(four, attacker)) continue;
      if (must_block ? !replies_to_four(*board_).contains(four)
                     : !is_worth_trying(four, previous_four)) {
        continue;
      }
      if (const auto plies = plies_to_win_with(four, fours_played)) return ForcedWin{four, *plies};
      if (meter_->is_stopped()) return std::nullopt;
    }
  }
  failure = key;
  return std::nullopt;
}

std::optional<int> Vcf::plies_to_win_with(Point four, int fours_played) {
  const ScopedMove attack(*board_, four);
  meter_->count();

  // With no legal block, any move is answered by the five.
  int plies_after_block = 1;
  for (const Point block : replies_to_four(*board_)) {
    if (board_->is_forbidden(block, board_->to_move())) continue;
    const ScopedMove defence(*board_, block);
    meter_->count();
    std::optional<ForcedWin> win = find_static_win(*board_);
    if (!win) win = try_fours(four, fours_played + 1);
    if (!win) return std::nullopt;
    plies_after_block = std::max(plies_after_block, win->plies);
  }
  return 2 + plies_after_block;
}

}  // namespace dolmen::gomoku
