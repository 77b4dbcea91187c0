#include "eval/gomoku/tables/combination.h"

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

}  // namespace dolmen::gomoku
