#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/gomoku/colour.h"
#include "engine/gomoku/lines.h"
#include "engine/gomoku/rule.h"

namespace dolmen::gomoku {

// What a stone would make along one line. Each class is defined by what one more stone can turn
// it into, so broken shapes, edges and every rule's exceptions need no mention. Where another
// length wins, a "five" is a row of that length, a "four" one stone short of it, and so on.
enum class Shape : std::uint8_t {
  kDead,           // Can never become a five.
  kOne,            // Can become a two.
  kOpenOne,        // Can become an open two.
  kTwo,            // Can become a three.
  kOpenTwo,        // Can become an open three in one or two ways,
  kWideTwo,        // in three ways,
  kFreeTwo,        // or in more.
  kThree,          // Can become a four.
  kOpenThree,      // Can become an open four in one way,
  kWideThree,      // or in more.
  kFour,           // Can become a five, but one enemy stone stops that.
  kOpenFour,       // Can become a five whatever the enemy plays.
  kFive,           // Wins.
  kForbiddenLine,  // Renju, Black only: an overline, or two fours in this one line.
};

inline constexpr int kShapeCount = static_cast<int>(Shape::kForbiddenLine) + 1;

constexpr bool is_open_three(Shape shape) {
  return shape == Shape::kOpenThree || shape == Shape::kWideThree;
}

// The part of a shape that tactics depend on.
enum class LineThreat : std::uint8_t { kNone, kOpenThree, kFour, kOpenFour, kFive, kForbidden };

inline constexpr int kLineThreatCount = static_cast<int>(LineThreat::kForbidden) + 1;

constexpr LineThreat threat_in(Shape shape) {
  switch (shape) {
    case Shape::kFour:
      return LineThreat::kFour;
    case Shape::kOpenFour:
      return LineThreat::kOpenFour;
    case Shape::kFive:
      return LineThreat::kFive;
    case Shape::kForbiddenLine:
      return LineThreat::kForbidden;
    default:
      return is_open_three(shape) ? LineThreat::kOpenThree : LineThreat::kNone;
  }
}

constexpr bool is_four(LineThreat threat) {
  return threat == LineThreat::kFour || threat == LineThreat::kOpenFour;
}
constexpr bool is_four(Shape shape) { return is_four(threat_in(shape)); }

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

  PerColour<Shape> shapes(LineBits window) const { return look_up(shapes_, window); }
  Shape shape(LineBits window, Colour colour) const {
    return shapes_[colour][case_of(window, colour)];
  }
  LineThreat threat(LineBits window, Colour colour) const {
    return threats_[colour][case_of(window, colour)];
  }

  // For each colour, the empty cells whose threat along this line a stone of `mover` on the point
  // may change. On most lines there are none.
  PerColour<CellMask> cells_affected(LineBits window, Colour mover) const {
    return look_up(affected_[mover], window);
  }

  // For a four, an open four or a five: the other cells where an enemy stone would weaken it.
  CellMask spoilers(LineBits window, Colour colour) const {
    return spoilers_[colour][case_of(window, colour)];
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

  template <typename Value>
  using PerCase = PerColour<std::array<Value, kMaxCases>>;

  CasePair cases_of(LineBits window) const {
    return back_cases_[window & half_mask_] + front_cases_[(window >> front_shift_) & half_mask_];
  }
  std::uint16_t case_of(LineBits window, Colour colour) const {
    return case_for(cases_of(window), colour);
  }
  template <typename Value>
  PerColour<Value> look_up(const PerCase<Value>& table, LineBits window) const {
    const CasePair cases = cases_of(window);
    return {table[Colour::kBlack][case_for(cases, Colour::kBlack)],
            table[Colour::kWhite][case_for(cases, Colour::kWhite)]};
  }

  // Returns one window of each case.
  std::vector<LineBits> number_cases(Colour colour);
  void classify(std::span<const LineBits> windows, Colour colour, const WinCondition& condition);
  void find_affected_cells(std::span<const LineBits> windows, Colour colour, Colour mover);

  int reach_;
  int front_shift_;
  LineBits half_mask_;
  std::array<CasePair, kHalfKeys> back_cases_{};
  std::array<CasePair, kHalfKeys> front_cases_{};
  PerCase<Shape> shapes_{};
  PerCase<LineThreat> threats_{};
  PerCase<CellMask> spoilers_{};
  // By the mover.
  PerColour<PerCase<CellMask>> affected_{};
};

}  // namespace dolmen::gomoku
