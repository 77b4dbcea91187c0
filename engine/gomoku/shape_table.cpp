#include "engine/gomoku/shape_table.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace dolmen::gomoku {
namespace {

// Half a window, read outwards, with everything beyond its first obstacle turned into wall.
LineBits without_hidden_cells(LineBits half, int reach, Colour colour) {
  bool hidden = false;
  for (int i = 0; i < reach; ++i) {
    if (hidden) half = with_cell(half, i, Cell::kWall);
    const Cell cell = cell_in(half, i);
    hidden = cell != Cell::kEmpty && cell != stone_of(colour);
  }
  return half;
}

LineBits reversed(LineBits half, int reach) {
  LineBits result = 0;
  for (int i = 0; i < reach; ++i) result = with_cell(result, reach - 1 - i, cell_in(half, i));
  return result;
}

// Works out one colour's shapes by recursion from its win condition. The middle cell of a window
// counts as that colour's stone.
class Classifier {
 public:
  using CaseOf = std::function<int(LineBits)>;

  Classifier(Colour colour, const WinCondition& condition, int reach, int cases, CaseOf case_of)
      : own_(stone_of(colour)),
        enemy_(stone_of(opposite(colour))),
        condition_(condition),
        reach_(reach),
        case_of_(std::move(case_of)),
        known_(cases) {}

  Shape shape(LineBits window) {
    std::optional<Shape>& known = known_[case_of_(window)];
    if (!known) known = classify(window);
    return *known;
  }

  ShapeTable::CellMask spoilers(LineBits window) {
    const Shape intact = shape(window);
    if (!is_four(intact) && intact != Shape::kFive) return 0;
    return empty_cells_where(window,
                             [&](int i) { return shape(with_cell(window, i, enemy_)) < intact; });
  }

 private:
  struct Row {
    int stones = 1;
    int closed_ends = 0;
  };

  template <typename Predicate>
  ShapeTable::CellMask empty_cells_where(LineBits window, Predicate predicate) const {
    ShapeTable::CellMask cells = 0;
    for (int i = 0; i <= 2 * reach_; ++i) {
      if (i != reach_ && cell_in(window, i) == Cell::kEmpty && predicate(i)) {
        cells |= static_cast<ShapeTable::CellMask>(1 << i);
      }
    }
    return cells;
  }

  Row middle_row(LineBits window) const {
    Row row;
    for (const int step : {-1, 1}) {
      for (int offset = 1; offset <= reach_; ++offset) {
        const Cell cell = cell_in(window, reach_ + (step * offset));
        if (cell == enemy_) ++row.closed_ends;
        if (cell != own_) break;
        ++row.stones;
      }
    }
    return row;
  }

  bool wins(LineBits window) const {
    const Row row = middle_row(window);
    return condition_.is_met(row.stones, row.closed_ends);
  }

  ShapeTable::CellMask completions(LineBits window) const {
    return empty_cells_where(window, [&](int i) { return wins(with_cell(window, i, own_)); });
  }

  Shape classify(LineBits window) {
    if (wins(window)) return Shape::kFive;
    if (condition_.has_fouls && middle_row(window).stones > condition_.length) {
      return Shape::kForbiddenLine;
    }
    return completions(window) != 0 ? classify_four(window) : classify_by_next_stone(window);
  }

  Shape classify_four(LineBits window) const {
    const bool can_be_stopped = empty_cells_where(window, [&](int i) {
                                  return completions(with_cell(window, i, enemy_)) == 0;
                                }) != 0;
    if (can_be_stopped) return Shape::kFour;
    const bool is_straight = middle_row(window).stones == condition_.length - 1;
    return condition_.has_fouls && !is_straight ? Shape::kForbiddenLine : Shape::kOpenFour;
  }

  Shape classify_by_next_stone(LineBits window) {
    const auto ways_to = [&](Shape lowest, Shape highest) {
      return std::popcount(empty_cells_where(window, [&](int i) {
        const Shape next = shape(with_cell(window, i, own_));
        return next >= lowest && next <= highest;
      }));
    };
    if (const int ways = ways_to(Shape::kOpenFour, Shape::kOpenFour); ways > 0) {
      return ways == 1 ? Shape::kOpenThree : Shape::kWideThree;
    }
    if (ways_to(Shape::kFour, Shape::kFour) > 0) return Shape::kThree;
    if (const int ways = ways_to(Shape::kOpenThree, Shape::kWideThree); ways > 0) {
      if (ways <= 2) return Shape::kOpenTwo;
      return ways == 3 ? Shape::kWideTwo : Shape::kFreeTwo;
    }
    if (ways_to(Shape::kThree, Shape::kThree) > 0) return Shape::kTwo;
    if (ways_to(Shape::kOpenTwo, Shape::kFreeTwo) > 0) return Shape::kOpenOne;
    return ways_to(Shape::kOne, Shape::kTwo) > 0 ? Shape::kOne : Shape::kDead;
  }

  Cell own_;
  Cell enemy_;
  WinCondition condition_;
  int reach_;
  CaseOf case_of_;
  std::vector<std::optional<Shape>> known_;
};

}  // namespace

ShapeTable::ShapeTable(Rule rule) : reach_(reach_of(rule)) {
  for (const Colour colour : kColours) fill_for(colour, win_condition(rule, colour));
}

void ShapeTable::fill_for(Colour colour, const WinCondition& condition) {
  std::vector<LineBits> halves;
  for (LineBits half = 0; half <= mask_of_cells(reach_); ++half) {
    if (half == without_hidden_cells(half, reach_, colour)) halves.push_back(half);
  }
  const auto half_cases = static_cast<CasePair>(halves.size());

  for (LineBits half = 0; half <= mask_of_cells(reach_); ++half) {
    const auto found = std::ranges::lower_bound(halves, without_hidden_cells(half, reach_, colour));
    const auto number = static_cast<CasePair>(found - halves.begin());
    front_cases_[half] |= number << shift_for(colour);
    back_cases_[reversed(half, reach_)] |= (number * half_cases) << shift_for(colour);
  }

  const auto case_of = [&](LineBits window) { return case_for(cases_of(window, reach_), colour); };
  Classifier classifier(colour, condition, reach_, kMaxCases, case_of);
  for (const LineBits back : halves) {
    for (const LineBits front : halves) {
      const LineBits window = reversed(back, reach_) | (front << (kBitsPerCell * (reach_ + 1)));
      shapes_[colour][case_of(window)] = classifier.shape(window);
      spoilers_[colour][case_of(window)] = classifier.spoilers(window);
    }
  }
}

}  // namespace dolmen::gomoku
