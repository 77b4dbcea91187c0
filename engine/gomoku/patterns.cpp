#include "engine/gomoku/patterns.h"

#include <algorithm>

namespace dolmen::gomoku {
namespace {

template <Rule TheRule>
const Patterns& shared_patterns() {
  static const Patterns patterns(TheRule);
  return patterns;
}

PackedShapes pack(const Combination::Shapes& shapes) {
  int packed = 0;
  for (const Shape shape : shapes) packed = (packed << kBitsPerShape) | static_cast<int>(shape);
  return static_cast<PackedShapes>(packed);
}

}  // namespace

const Patterns& Patterns::of(Rule rule) {
  switch (rule) {
    case Rule::kFreestyle:
      return shared_patterns<Rule::kFreestyle>();
    case Rule::kStandard:
      return shared_patterns<Rule::kStandard>();
    case Rule::kRenju:
      return shared_patterns<Rule::kRenju>();
    case Rule::kCaroOverline:
      return shared_patterns<Rule::kCaroOverline>();
    case Rule::kCaro:
      break;
  }
  return shared_patterns<Rule::kCaro>();
}

Patterns::Patterns(Rule rule)
    : shape_table_(rule),
      black_start_(win_condition(rule, Colour::kBlack).has_fouls ? kTableSize : 0) {
  for (std::size_t start = 0; start <= black_start_; start += kTableSize) {
    for (Combination::Shapes shapes : Combination::all()) {
      const Prospect prospect(shapes, /*has_fouls=*/start > 0);
      for (bool more = true; more; more = std::ranges::next_permutation(shapes).found) {
        prospects_[start + pack(shapes)] = prospect;
      }
    }
  }
}

}  // namespace dolmen::gomoku
