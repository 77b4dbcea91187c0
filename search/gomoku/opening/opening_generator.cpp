#include "search/gomoku/opening/opening_generator.h"

#include <algorithm>
#include <array>

#include "engine/gomoku/game.h"
#include "engine/gomoku/symmetry.h"

namespace dolmen::gomoku {
namespace {

// Some kinds of opening are seldom even. Each is tried this often before another is drawn, so that
// the easy kinds do not crowd out the others.
constexpr int kTriesPerKind = 200;
constexpr int kKindsBeforeGivingUp = 50;

// Most tries fail the first, cheap check. A score that holds at three depths is no fluke of one.
struct Check {
  std::uint64_t node_divisor;
  int margins;
};
constexpr std::array<Check, 3> kChecks = {{{50, 2}, {8, 2}, {1, 1}}};

}  // namespace

std::optional<Opening> OpeningGenerator::next() {
  for (int kinds = 0; kinds < kKindsBeforeGivingUp; ++kinds) {
    const Scatter::Kind kind = scatter_.random_kind();
    for (int attempt = 0; attempt < kTriesPerKind; ++attempt) {
      Opening opening = scatter_.next(kind);
      if (tried_.insert(canonical_key(Game(size_, rule_, opening).position())).second &&
          is_even(opening)) {
        return opening;
      }
    }
  }
  return std::nullopt;
}

bool OpeningGenerator::is_even(const Opening& opening) {
  const std::optional<Position> position = quiet_position_after(opening, size_, rule_);
  searcher_.forget();
  return position && std::ranges::all_of(kChecks, [&](Check check) {
           const SearchResult result =
               searcher_.search(*position, {.nodes = nodes_ / check.node_divisor});
           return result.score.magnitude() <= kEvenMargin * check.margins;
         });
}

}  // namespace dolmen::gomoku
