#include "eval/gomoku/evaluator.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace dolmen::gomoku {

std::vector<MoveWeight> weigh_moves(const Position& position, const Weights& weights) {
  const Board board(position);
  const Pressure pressure = pressure_on_mover(board);
  const PointSet legal = legal_moves(board);
  // The policy has never been asked about a position that a five decides.
  PointSet candidates = board.points_with(Threat::kFive, board.to_move());
  if (candidates.empty()) candidates = usual_moves(board, pressure);
  candidates &= legal;
  if (candidates.empty()) candidates = legal;

  const std::vector<Point> moves(candidates.begin(), PointSet::end());
  std::vector<std::int32_t> priorities(moves.size());
  Evaluator(weights, board).prioritise(board, pressure, Care::kLookAhead, moves, priorities);

  std::vector<MoveWeight> weighed;
  double sum = 0;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const double shortfall = std::ranges::max(priorities) - priorities[i];
    weighed.push_back({moves[i], std::exp(-shortfall / Score::kUnitsPerLogit)});
    sum += weighed.back().weight;
  }
  for (MoveWeight& move : weighed) move.weight /= sum;
  std::ranges::stable_sort(weighed, std::greater(), &MoveWeight::weight);
  return weighed;
}

}  // namespace dolmen::gomoku
