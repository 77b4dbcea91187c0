#include "engine/gomoku/prospect.h"

#include <algorithm>

namespace dolmen::gomoku {
namespace {

// The rank of a multiset in the combinatorial number system.
int rank_of(Combination::Shapes shapes) {
  std::ranges::sort(shapes);
  const int a = static_cast<int>(shapes[0]);
  const int b = static_cast<int>(shapes[1]);
  const int c = static_cast<int>(shapes[2]);
  const int d = static_cast<int>(shapes[3]);
  return a + (b * (b + 1) / 2) + (c * (c + 1) * (c + 2) / 6) +
         (d * (d + 1) * (d + 2) * (d + 3) / 24);
}

Threat threat_of(const Combination::Shapes& shapes, bool has_fouls) {
  const auto has = [&](Shape shape) { return std::ranges::count(shapes, shape) > 0; };
  const auto fours = std::ranges::count_if(shapes, is_four);
  const auto threes = std::ranges::count_if(shapes, is_open_three);

  if (has(Shape::kFive)) return Threat::kFive;
  if (has_fouls && (has(Shape::kForbiddenLine) || fours >= 2)) return Threat::kFoul;
  if (has(Shape::kOpenFour) || fours >= 2) return Threat::kOpenFour;
  if (fours == 1) return threes > 0 ? Threat::kFourThree : Threat::kFour;
  if (threes >= 2) return Threat::kDoubleThree;
  return threes == 1 ? Threat::kOpenThree : Threat::kNone;
}

}  // namespace

Combination::Combination(Shapes shapes) : index_(rank_of(shapes)) {}

std::vector<Combination::Shapes> Combination::all() {
  std::vector<Shapes> combinations;
  combinations.reserve(kCount);
  for (int d = 0; d < kShapeCount; ++d) {
    for (int c = 0; c <= d; ++c) {
      for (int b = 0; b <= c; ++b) {
        for (int a = 0; a <= b; ++a) {
          combinations.push_back({static_cast<Shape>(a), static_cast<Shape>(b),
                                  static_cast<Shape>(c), static_cast<Shape>(d)});
        }
      }
    }
  }
  return combinations;
}

Prospect::Prospect(Combination::Shapes shapes, bool has_fouls) {
  const Threat threat = threat_of(shapes, has_fouls);
  const bool is_suspect =
      has_fouls && threat != Threat::kFive &&
      (threat == Threat::kFoul || std::ranges::count_if(shapes, is_open_three) >= 2);
  bits_ = static_cast<std::uint16_t>((static_cast<int>(threat) << kThreatShift) |
                                     (is_suspect ? kSuspectBit : 0) | Combination(shapes).index());
}

}  // namespace dolmen::gomoku
