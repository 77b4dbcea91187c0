#include "tests/support/proofs.h"

#include "tests/support/clocks.h"
#include "tests/support/positions.h"

namespace dolmen::gomoku {

Solution solved(const Position& position, std::uint64_t nodes, bool only_fours) {
  const test::FakeClock clock;
  Searcher searcher(clock, {.table_bytes = 1 << 18});
  const std::size_t table_bytes = nodes > 1'000'000 ? 16 << 20 : 1 << 20;
  return solve(searcher, position, {.nodes = nodes}, {only_fours, table_bytes});
}

std::optional<Gap> gap_in(const Proof& proof) {
  for (const Strategy& strategy : proof.strategies) {
    const Verification result = verify(proof.start, strategy);
    if (result.gap) return result.gap;
  }
  return std::nullopt;
}

Position win_by_threats(Rule rule) { return position_with(rule, "7,7 8,7 7,8", "1,1 13,1 1,13"); }

}  // namespace dolmen::gomoku
