#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/gomoku/board.h"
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

// The combination that each colour would make at each point of a board, kept up to date from move
// to move. An occupied point has combination 0.
class CombinationMap {
 public:
  // What each colour would make at one point.
  struct Entry {
    // Four bits for each colour and direction, Black's in the lower half.
    std::uint32_t shapes = 0;
    PerColour<std::uint16_t> indices{};

    Combination combination(Colour colour) const {
      return Combination::from_index(indices[colour]);
    }
  };

  struct Change {
    Entry before;
    Point point;
  };

  explicit CombinationMap(const Board& board);

  Combination at(Point point, Colour colour) const { return entries_[point].combination(colour); }

  // Call after `board` has played a move. The result is valid until that move is taken back.
  std::span<const Change> push(const Board& board);
  void pop();

 private:
  Entry updated(Entry before, Direction direction, PerColour<Shape> shapes) const;

  // The index of the combination, by one colour's half of `Entry::shapes`.
  std::span<const std::uint16_t> indices_;
  PerPoint<Entry> entries_{};
  // Sized for a full board.
  std::vector<Change> changes_;
  // For each position of the line, how many changes lead to it.
  std::vector<int> change_counts_ = {0};
};

}  // namespace dolmen::gomoku
