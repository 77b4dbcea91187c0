#pragma once

#include <array>

#include "engine/gomoku/colour.h"
#include "engine/gomoku/prospect.h"
#include "engine/gomoku/rule.h"
#include "engine/gomoku/shape.h"
#include "engine/gomoku/shape_table.h"

namespace dolmen::gomoku {

// A rule's lookup tables: from a line to its threat, and from four of those to a prospect.
class Patterns {
 public:
  // Built on first use, then shared and never changed.
  static const Patterns& of(Rule rule);

  explicit Patterns(Rule rule);

  const ShapeTable& shape_table() const { return shape_table_; }

  // A point's prospect once its line in `direction` has become `window`.
  Prospect updated(Prospect before, Colour colour, Direction direction, LineBits window) const {
    return prospects_[colour][before.key_with(direction, shape_table_.threat(window, colour))];
  }

 private:
  ShapeTable shape_table_;
  PerColour<std::array<Prospect, Prospect::kKeys>> prospects_{};
};

}  // namespace dolmen::gomoku
