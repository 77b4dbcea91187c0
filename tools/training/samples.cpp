#include "tools/training/samples.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/gomoku/moves.h"
#include "engine/gomoku/static_win.h"
#include "eval/gomoku/evaluator.h"
#include "eval/gomoku/policy.h"
#include "search/gomoku/vcf.h"

namespace dolmen::gomoku {
namespace {

float win_chance(Score score) {
  if (score.is_decided()) return score.is_win() ? 1 : 0;
  return 1 / (1 + std::exp(-static_cast<float>(score.units()) / Score::kUnitsPerLogit));
}

float points_for(Colour colour, const SelfplayGame& game) {
  if (!game.winner) return 0.5F;
  return game.winner == colour ? 1 : 0;
}

bool wins_by_fours(Board& board) {
  const SteadyClock clock;
  const Limits limits = {.nodes = 10'000};
  Supervisor supervisor(limits, clock);
  NodeMeter meter(supervisor, /*is_leader=*/false);
  return find_static_win(board) || Vcf(board, meter).find_win();
}

void add_choice(const Board& board, Pressure pressure, const PointSet& moves, Point chosen,
                Samples& samples) {
  const Policy policy(board, pressure);
  MoveSample sample;
  sample.moves.reserve(moves.size());
  for (const Point move : moves) {
    if (!board.is_legal(move)) continue;
    std::ranges::transform(policy.terms(move), sample.moves.emplace_back().begin(),
                           [](int term) { return static_cast<WeightIndex>(term); });
    if (move == chosen) std::swap(sample.moves.front(), sample.moves.back());
  }
  samples.choices.push_back(std::move(sample));
}

}  // namespace

std::vector<ValueTerm> value_terms(const Board& board) {
  std::vector<int> weights = {tempo_weight(board)};
  for (const weight_layout::Side side : weight_layout::kSides) {
    for (const Point point : board.empty_points()) {
      const Prospect prospect = board.prospect(point, colour_of(side, board.to_move()));
      if (prospect.combination().index() == 0) continue;
      weights.push_back(values(board.to_move(), side) + prospect.combination().index());
    }
  }
  std::ranges::sort(weights);
  std::vector<ValueTerm> terms;
  for (const int weight : weights) {
    if (terms.empty() || terms.back().weight != weight) {
      terms.push_back({static_cast<WeightIndex>(weight)});
    }
    ++terms.back().times;
  }
  terms.shrink_to_fit();
  return terms;
}

void add_samples(const SelfplayGame& game, float score_share, Samples& samples) {
  Board board(Position(game.recipe.size, game.recipe.rule));
  for (const Point move : game.opening) board.play(move);
  for (const auto& [move, score] : game.moves) {
    const Pressure pressure = pressure_on_mover(board);
    if (pressure != Pressure::kFour && !wins_by_fours(board)) {
      const PointSet moves = usual_moves(board, pressure);
      // An only move gets no search worth the name.
      const float share = moves.size() == 1 && !score.is_decided() ? 0 : score_share;
      const float result = points_for(board.to_move(), game);
      samples.values.push_back({value_terms(board), std::lerp(result, win_chance(score), share)});
      if (moves.size() > 1 && moves.contains(move) && board.is_legal(move) && !score.is_loss()) {
        add_choice(board, pressure, moves, move, samples);
      }
    }
    board.play(move);
  }
}

}  // namespace dolmen::gomoku
