#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/gomoku/proof/proof.h"
#include "search/gomoku/core/searcher.h"

namespace dolmen::gomoku {

struct SolverOptions {
  // Look only for a win by continuous fours.
  bool only_fours = false;
  std::size_t table_bytes = std::size_t{128} << 20;
};

struct Solution {
  Position start;
  // Nothing is claimed without one.
  std::optional<Proof> proof;
  // What the search found, even if its proof could not be written down within the limits.
  GameValue expected = GameValue::kUnknown;
  std::uint64_t nodes = 0;
  Duration elapsed{};

  GameValue value() const { return proof ? proof->claim() : GameValue::kUnknown; }
  std::vector<Point> main_line() const { return proof ? proof->main_line() : std::vector<Point>(); }
  std::size_t moves_in_proof() const;
};

// `position` must hold no winning row. The limit on depth is ignored.
Solution solve(Searcher& searcher, const Position& position, Limits limits,
               const SolverOptions& options = {});

}  // namespace dolmen::gomoku
