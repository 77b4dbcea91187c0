#include "search/gomoku/proof/solver.h"

#include <utility>

#include "search/gomoku/proof/adviser.h"
#include "search/gomoku/proof/builder.h"

namespace dolmen::gomoku {
namespace {

std::optional<Proof> prove(GameValue value, const Position& position, Adviser& adviser) {
  if (value == GameValue::kUnknown) return std::nullopt;
  Proof proof = {position};
  const auto add = [&](Colour prover, Goal goal) {
    std::optional<Strategy> strategy = build_strategy(position, prover, goal, adviser);
    if (!strategy) return false;
    proof.strategies.push_back(*std::move(strategy));
    return true;
  };
  const Colour mover = position.to_move();
  const bool is_whole = value == GameValue::kDraw
                            ? add(mover, Goal::kHold) && add(opposite(mover), Goal::kHold)
                            : add(value == GameValue::kWin ? mover : opposite(mover), Goal::kWin);
  if (!is_whole) return std::nullopt;
  return proof;
}

}  // namespace

Solution solve(Searcher& searcher, const Position& position, Limits limits,
               const SolverOptions& options) {
  limits.depth.reset();
  Supervisor supervisor(limits, searcher.clock());
  Adviser adviser(searcher, supervisor, options.table_bytes, options.only_fours);
  const GameValue value = adviser.value_of(position);
  std::optional<Proof> proof = prove(value, position, adviser);
  return {std::move(proof), value, supervisor.nodes(), supervisor.elapsed()};
}

}  // namespace dolmen::gomoku
