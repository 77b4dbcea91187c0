#pragma once

#include <array>
#include <cstddef>

#include "engine/gomoku/colour.h"
#include "engine/gomoku/prospect.h"
#include "engine/gomoku/rule.h"
#include "engine/gomoku/shape.h"
#include "engine/gomoku/shape_table.h"

namespace dolmen::gomoku {

// A rule's lookup tables: from a line to a shape, and from four shapes to a prospect.
class Patterns {
 public:
  // Built on first use, then shared and never changed.
  static const Patterns& of(Rule rule);

  explicit Patterns(Rule rule);

  const ShapeTable& shape_table() const { return shape_table_; }
  ProspectPair prospects(PackedShapes black, PackedShapes white) const {
    return {prospects_[black_start_ + black], prospects_[white]};
  }

 private:
  static constexpr std::size_t kTableSize = 1 << (4 * kBitsPerShape);

  ShapeTable shape_table_;
  // Without fouls Black shares White's table, which leaves more room in the cache.
  std::size_t black_start_;
  std::array<Prospect, 2 * kTableSize> prospects_{};
};

}  // namespace dolmen::gomoku
