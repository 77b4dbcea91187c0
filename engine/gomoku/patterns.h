#pragma once

#include <array>
#include <cstdint>

#include "engine/gomoku/colour.h"
#include "engine/gomoku/point.h"
#include "engine/gomoku/rule.h"
#include "engine/gomoku/shape_table.h"
#include "engine/keyed_array.h"

namespace dolmen::gomoku {

// What a stone would threaten, all four lines taken together.
enum class Threat : std::uint8_t {
  kNone,
  kOpenThree,
  kDoubleThree,
  kFour,
  kFourThree,
  kOpenFour,  // An open four, or two fours.
  kFive,
  kFoul,  // Renju, Black only: an overline or two fours.
};

// The board keeps a set of points for this threat and each stronger one. Plain threes come and go
// too often to be worth it.
inline constexpr Threat kWeakestListedThreat = Threat::kDoubleThree;
inline constexpr int kThreatCount = static_cast<int>(Threat::kFoul) + 1;

template <typename Value>
using PerThreat = KeyedArray<Threat, Value, kThreatCount>;

// All that one colour would gain by playing one point, in 16 bits. The default is nothing, which
// is also what an occupied point offers.
class Prospect {
 public:
  // The threats of the four lines together are a number below this.
  static constexpr int kKeys = 1 << 12;

  constexpr Prospect() = default;
  Prospect(const PerDirection<LineThreat>& lines, bool has_fouls);

  constexpr Threat threat() const { return static_cast<Threat>(bits_ >> kThreatShift); }
  constexpr LineThreat along(Direction direction) const {
    return static_cast<LineThreat>((bits_ >> shift_for(direction)) & kLineMask);
  }
  constexpr unsigned key() const { return bits_ % kKeys; }
  constexpr unsigned key_with(Direction direction, LineThreat line) const {
    return (key() & ~(kLineMask << shift_for(direction))) |
           (static_cast<unsigned>(line) << shift_for(direction));
  }
  // Renju: the move is a foul, or it is one if its threes are real. See `is_forbidden`.
  constexpr bool is_suspect() const { return (bits_ & kSuspectBit) != 0; }

  friend constexpr bool operator==(Prospect, Prospect) = default;

 private:
  static constexpr int kThreatShift = 13;
  static constexpr int kSuspectBit = 1 << (kThreatShift - 1);
  static constexpr int kBitsPerLine = 3;
  static constexpr unsigned kLineMask = (1 << kBitsPerLine) - 1;
  static_assert(kLineThreatCount <= 1 << kBitsPerLine && kKeys == 1 << (4 * kBitsPerLine));

  static constexpr int shift_for(Direction direction) {
    return kBitsPerLine * static_cast<int>(direction);
  }

  std::uint16_t bits_ = 0;
};

// A rule's lookup tables: from a line to its threat, and from four of those to a prospect.
class Patterns {
 public:
  // Built on first use, then shared and never changed.
  static const Patterns& of(Rule rule);

  explicit Patterns(Rule rule);

  const ShapeTable& shape_table() const { return shape_table_; }

  // A point's prospect once its line in `direction` has become `window`.
  Prospect updated(Prospect before, Colour colour, Direction direction, LineBits window) const {
    return prospects_[colour][before.key_with(direction, shape_table_.threat(window, colour))];
  }

 private:
  ShapeTable shape_table_;
  PerColour<std::array<Prospect, Prospect::kKeys>> prospects_{};
};

}  // namespace dolmen::gomoku
