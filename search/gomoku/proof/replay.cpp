#include "search/gomoku/proof/replay.h"

#include <algorithm>

#include "engine/gomoku/moves.h"

namespace dolmen::gomoku {

PointSet defences_against(const Strategy::Node& threat, const Board& board) {
  const Colour prover = opposite(board.to_move());
  if (threat.empty() || board.threat(threat.front().move, prover) != Threat::kFive) {
    return board.empty_points();
  }
  return stoppers_of_five(board, threat.front().move, prover);
}

bool still_wins(const Strategy& strategy, Strategy::NodeId id, Board& board, NodeMeter& meter) {
  if (strategy[id].empty() || meter.is_stopped()) return false;
  const Strategy::Branch attack = strategy[id].front();
  if (board.threat(attack.move, strategy.prover) == Threat::kFive) return true;
  if (!board.is_legal(attack.move)) return false;

  const ScopedMove attacked(board, attack.move);
  meter.count();
  if (board.empty_points().empty() || board.has(Threat::kFive, board.to_move())) return false;
  const Strategy::Branch* threat = strategy.threat_at(attack.next);
  const Strategy::NodeId otherwise = threat != nullptr ? threat->next : Strategy::NodeId::kLeaf;

  const auto is_answered = [&](Point defence, Strategy::NodeId answer) {
    if (!board.is_legal(defence)) return true;
    const ScopedMove defended(board, defence);
    return still_wins(strategy, answer, board, meter);
  };
  // The listed defences are the likeliest to succeed.
  PointSet others = defences_against(strategy[otherwise], board);
  for (const auto [defence, answer] : strategy[attack.next]) {
    if (defence.is_none() || !others.contains(defence)) continue;
    if (!is_answered(defence, answer)) return false;
    others.erase(defence);
  }
  return std::ranges::all_of(others,
                             [&](Point defence) { return is_answered(defence, otherwise); });
}

}  // namespace dolmen::gomoku
