#include "eval/gomoku/tables/combination.h"

#include <algorithm>
#include <bit>
#include <cstddef>

namespace dolmen::gomoku {
namespace {

constexpr int kBitsPerShape = 4;
constexpr int kBitsPerColour = 4 * kBitsPerShape;
static_assert(kShapeCount <= 1 << kBitsPerShape);

int packed(Combination::Shapes shapes) {
  int bits = 0;
  for (const Shape shape : shapes) bits = (bits << kBitsPerShape) | static_cast<int>(shape);
  return bits;
}

// By the packed shapes, in any order. Built on first use, then shared and never changed.
std::span<const std::uint16_t> combination_indices() {
  static const std::vector<std::uint16_t> indices = [] {
    std::vector<std::uint16_t> table(1 << kBitsPerColour);
    std::uint16_t index = 0;
    for (Combination::Shapes shapes : Combination::all()) {
      for (bool more = true; more; more = std::ranges::next_permutation(shapes).found) {
        table[packed(shapes)] = index;
      }
      ++index;
    }
    return table;
  }();
  return indices;
}

}  // namespace

Combination::Combination(Shapes shapes) : index_(combination_indices()[packed(shapes)]) {}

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

inline CombinationMap::Entry CombinationMap::updated(Entry before, Direction direction,
                                                     PerColour<Shape> shapes) const {
  constexpr std::uint32_t kBothShapes = ((1 << kBitsPerShape) - 1) * (1 + (1 << kBitsPerColour));
  const std::uint32_t fresh =
      static_cast<std::uint32_t>(shapes[Colour::kBlack]) |
      (static_cast<std::uint32_t>(shapes[Colour::kWhite]) << kBitsPerColour);
  const int shift = kBitsPerShape * static_cast<int>(direction);
  const std::uint32_t after = (before.shapes & ~(kBothShapes << shift)) | (fresh << shift);
  return {after, {indices_[after % (1 << kBitsPerColour)], indices_[after >> kBitsPerColour]}};
}

// Of two points only the first to be filled logs the other, so on average a move logs four rays.
CombinationMap::CombinationMap(const Board& board)
    : indices_(combination_indices()),
      changes_(static_cast<std::size_t>(board.empty_points().size()) * (1 + (4 * kMaxReach))) {
  const ShapeTable& table = board.shape_table();
  for (const Point point : board.empty_points()) {
    for (const Direction direction : kDirections) {
      const LineBits window = board.lines().around(point, direction, table.reach());
      entries_[point] = updated(entries_[point], direction, table.shapes(window));
    }
  }
}

std::span<const CombinationMap::Change> CombinationMap::push(const Board& board) {
  Change* const first = &changes_[change_counts_.back()];
  Change* end = first;
  // Without branches, which no processor could predict here: a change of nothing is written over.
  const auto set = [&](Point point, Entry before, Entry after) {
    entries_[point] = after;
    end->before = before;
    end->point = point;
    end += static_cast<int>(after.shapes != before.shapes);
  };

  const Point move = board.previous_move(1);
  const ShapeTable& table = board.shape_table();
  const int reach = table.reach();
  set(move, entries_[move], {});
#pragma GCC unroll 4
  for (const Direction direction : kDirections) {
    // Holds the window of every point within reach of the move.
    const LineBits span = board.lines().around(move, direction, 2 * reach);
    LineBits empty =
        empty_cells_in(span >> (kBitsPerCell * reach)) & mask_of_cells((2 * reach) + 1);
    for (; empty != 0; empty &= empty - 1) {
      const int shift = std::countr_zero(empty);
      const Point point = move.along(direction, (shift / kBitsPerCell) - reach);
      const Entry before = entries_[point];
      set(point, before, updated(before, direction, table.shapes(span >> shift)));
    }
  }
  change_counts_.push_back(static_cast<int>(end - changes_.data()));
  return {first, end};
}

void CombinationMap::pop() {
  const int end = change_counts_.back();
  change_counts_.pop_back();
  for (int i = change_counts_.back(); i < end; ++i) {
    entries_[changes_[i].point] = changes_[i].before;
  }
}

}  // namespace dolmen::gomoku
