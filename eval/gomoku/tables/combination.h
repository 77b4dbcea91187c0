#pragma once

#include <array>
#include <vector>

#include "engine/gomoku/shape_table.h"
#include "engine/keyed_array.h"

namespace dolmen::gomoku {

// Four shapes without regard to their order: the index of evaluation and move-ordering weights.
class Combination {
 public:
  using Shapes = std::array<Shape, 4>;

  static constexpr int kCount =
      kShapeCount * (kShapeCount + 1) * (kShapeCount + 2) * (kShapeCount + 3) / 24;

  explicit Combination(Shapes shapes);
  static constexpr Combination from_index(int index) { return Combination(index); }

  // The shapes of every combination, weakest first, in order of index.
  static std::vector<Shapes> all();

  constexpr int index() const { return index_; }

 private:
  explicit constexpr Combination(int index) : index_(index) {}

  int index_;
};

template <typename Value>
using PerCombination = KeyedArray<Combination, Value, Combination::kCount>;

}  // namespace dolmen::gomoku
