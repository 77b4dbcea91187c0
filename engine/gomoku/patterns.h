#pragma once

#include <array>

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
  Prospect prospect(PackedShapes shapes, Colour colour) const { return prospects_[colour][shapes]; }

 private:
  ShapeTable shape_table_;
  PerColour<std::array<Prospect, 1 << (4 * kBitsPerShape)>> prospects_{};
};

}  // namespace dolmen::gomoku
