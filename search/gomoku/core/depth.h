#pragma once

#include <compare>

#include "eval/gomoku/score.h"

namespace dolmen::gomoku {

// Search depth in fixed point, so that a move can cost part of a ply and stay reproducible.
class Depth {
 public:
  static constexpr int kUnitsPerPly = 16;

  constexpr Depth() = default;

  static constexpr Depth plies(int count) { return from_units(count * kUnitsPerPly); }
  static constexpr Depth from_units(int units) {
    Depth depth;
    depth.units_ = units;
    return depth;
  }

  constexpr int units() const { return units_; }
  constexpr bool is_spent() const { return units_ <= 0; }
  // Rounded up: any depth that is not spent has at least one ply.
  constexpr int whole_plies() const { return (units_ + kUnitsPerPly - 1) / kUnitsPerPly; }

  // A margin that grows with depth.
  constexpr Score times(Score per_ply) const {
    return Score(per_ply.units() * units_ / kUnitsPerPly);
  }

  friend constexpr Depth operator+(Depth a, Depth b) { return from_units(a.units_ + b.units_); }
  friend constexpr Depth operator-(Depth a, Depth b) { return from_units(a.units_ - b.units_); }
  constexpr Depth& operator+=(Depth other) { return *this = *this + other; }
  constexpr Depth& operator-=(Depth other) { return *this = *this - other; }
  friend constexpr auto operator<=>(Depth, Depth) = default;

 private:
  int units_ = 0;
};

consteval Depth operator""_plies(long double count) {
  return Depth::from_units(static_cast<int>(count * Depth::kUnitsPerPly));
}

// The deepest iteration, and the longest line that alpha-beta follows.
inline constexpr int kMaxDepth = 100;
inline constexpr int kMaxPly = 128;

}  // namespace dolmen::gomoku
