#pragma once

#include <array>
#include <cstdint>

#include "engine/gomoku/colour.h"
#include "engine/gomoku/lines.h"
#include "engine/gomoku/rule.h"
#include "engine/gomoku/shape.h"

namespace dolmen::gomoku {

// Maps a window (the `reach` cells on each side of a point, with the point between them) to the
// shape that each colour would make by playing that point.
//
// Nothing beyond the first wall or enemy stone matters, so each half of a window is one of at
// most 94 cases. Numbering those keeps all that a move looks up inside the first-level cache.
class ShapeTable {
 public:
  // Bit i stands for cell i of a window.
  using CellMask = std::uint16_t;

  explicit ShapeTable(Rule rule);

  int reach() const { return reach_; }

  template <int Reach>
  PerColour<Shape> shapes(LineBits window) const {
    const CasePair cases = cases_of(window, Reach);
    return {shapes_[Colour::kBlack][case_for(cases, Colour::kBlack)],
            shapes_[Colour::kWhite][case_for(cases, Colour::kWhite)]};
  }

  Shape shape(LineBits window, Colour colour) const {
    return shapes_[colour][case_for(cases_of(window, reach_), colour)];
  }

  // For a four, an open four or a five: the other cells where an enemy stone would weaken it.
  CellMask spoilers(LineBits window, Colour colour) const {
    return spoilers_[colour][case_for(cases_of(window, reach_), colour)];
  }

 private:
  // A case number for each colour, Black's in the lower half, so that one addition serves both.
  using CasePair = std::uint32_t;
  static constexpr int kBitsPerCase = 16;
  static constexpr int kHalfKeys = 1 << (kBitsPerCell * kMaxReach);
  static constexpr int kMaxHalfCases = (3 << kMaxReach) - 2;
  static constexpr int kMaxCases = kMaxHalfCases * kMaxHalfCases;

  static constexpr int shift_for(Colour colour) { return kBitsPerCase * static_cast<int>(colour); }
  static constexpr std::uint16_t case_for(CasePair cases, Colour colour) {
    return static_cast<std::uint16_t>(cases >> shift_for(colour));
  }

  CasePair cases_of(LineBits window, int reach) const {
    const LineBits half = mask_of_cells(reach);
    return back_cases_[window & half] +
           front_cases_[(window >> (kBitsPerCell * (reach + 1))) & half];
  }

  void fill_for(Colour colour, const WinCondition& condition);

  int reach_;
  std::array<CasePair, kHalfKeys> back_cases_{};
  std::array<CasePair, kHalfKeys> front_cases_{};
  PerColour<std::array<Shape, kMaxCases>> shapes_{};
  PerColour<std::array<CellMask, kMaxCases>> spoilers_{};
};

}  // namespace dolmen::gomoku
