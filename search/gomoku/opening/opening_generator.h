#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "engine/gomoku/position.h"
#include "search/clock.h"
#include "search/gomoku/core/searcher.h"
#include "search/gomoku/opening/scatter.h"

namespace dolmen::gomoku {

// Scatters a few stones, and keeps the result if the search finds it even. The same arguments give
// the same openings, no two of which are images of each other.
class OpeningGenerator {
 public:
  static constexpr std::uint64_t kDefaultNodes = 100'000;
  static constexpr Score kEvenMargin{35};

  // The last and deepest check of each opening gets `nodes`.
  OpeningGenerator(BoardSize size, Rule rule, std::uint64_t seed, std::uint64_t nodes)
      : size_(size), rule_(rule), nodes_(nodes), scatter_(size, seed) {}

  // Nothing if a long run of tries finds no new one.
  std::optional<Opening> next();

 private:
  bool is_even(const Opening& opening);

  BoardSize size_;
  Rule rule_;
  std::uint64_t nodes_;
  Scatter scatter_;
  SteadyClock clock_;
  Searcher searcher_{clock_};
  std::set<std::string> tried_;
};

}  // namespace dolmen::gomoku
