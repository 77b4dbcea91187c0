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

// The window round cell `to`, as far as the window round the middle shows it. The rest is wall.
LineBits recentred(LineBits window, int reach, int to) {
  const LineBits walls = ~mask_of_cells((2 * reach) + 1);
  return std::rotr(window | walls, kBitsPerCell * (to - reach));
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

ShapeTable::ShapeTable(Rule rule)
    : reach_(reach_of(rule)),
      front_shift_(kBitsPerCell * (reach_ + 1)),
      half_mask_(mask_of_cells(reach_)) {
  for (const Colour colour : kColours) {
    const std::vector<LineBits> windows = number_cases(colour);
    classify(windows, colour, win_condition(rule, colour));
    for (const Colour mover : kColours) find_affected_cells(windows, colour, mover);
  }
}

std::vector<LineBits> ShapeTable::number_cases(Colour colour) {
  std::vector<LineBits> halves;
  for (LineBits half = 0; half <= half_mask_; ++half) {
    if (half == without_hidden_cells(half, reach_, colour)) halves.push_back(half);
  }
  const auto half_cases = static_cast<CasePair>(halves.size());

  for (LineBits half = 0; half <= half_mask_; ++half) {
    const auto found = std::ranges::lower_bound(halves, without_hidden_cells(half, reach_, colour));
    const auto number = static_cast<CasePair>(found - halves.begin());
    front_cases_[half] |= number << shift_for(colour);
    back_cases_[reversed(half, reach_)] |= (number * half_cases) << shift_for(colour);
  }

  std::vector<LineBits> windows;
  windows.reserve(halves.size() * halves.size());
  for (const LineBits back : halves) {
    const LineBits back_cells = reversed(back, reach_);
    for (const LineBits front : halves) windows.push_back(back_cells | (front << front_shift_));
  }
  return windows;
}

void ShapeTable::classify(std::span<const LineBits> windows, Colour colour,
                          const WinCondition& condition) {
  Classifier classifier(colour, condition, reach_, kMaxCases,
                        [&](LineBits window) { return case_of(window, colour); });
  for (const LineBits window : windows) {
    const int number = case_of(window, colour);
    shapes_[colour][number] = classifier.shape(window);
    threats_[colour][number] = threat_in(shapes_[colour][number]);
    spoilers_[colour][number] = classifier.spoilers(window);
  }
}

// A move's window and a point's overlap. The point is affected if the move changes its threat for
// some content of the cells that only the point sees.
void ShapeTable::find_affected_cells(std::span<const LineBits> windows, Colour colour,
                                     Colour mover) {
  const auto for_each_empty_cell = [&](auto visit) {
    const LineBits others = with_cell(mask_of_cells((2 * reach_) + 1), reach_, Cell::kEmpty);
    for (const LineBits window : windows) {
      for (LineBits left = empty_cells_in(window) & others; left != 0; left &= left - 1) {
        visit(window, std::countr_zero(left) / kBitsPerCell);
      }
    }
  };

  // By the overlap, as the point sees it: the cells where a move matters.
  std::vector<CellMask> moves_that_matter(kMaxCases);
  for_each_empty_cell([&](LineBits window, int move) {
    if (threat(with_cell(window, move, stone_of(mover)), colour) == threat(window, colour)) return;
    const LineBits overlap =
        recentred(recentred(window, reach_, move), reach_, (2 * reach_) - move);
    moves_that_matter[case_of(overlap, colour)] |= static_cast<CellMask>(1 << move);
  });
  for_each_empty_cell([&](LineBits window, int point) {
    const CellMask moves = moves_that_matter[case_of(recentred(window, reach_, point), colour)];
    affected_[mover][colour][case_of(window, colour)] |=
        static_cast<CellMask>(((moves >> ((2 * reach_) - point)) & 1) << point);
  });
}

}  // namespace dolmen::gomoku
