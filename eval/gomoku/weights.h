#pragma once

#include <array>
#include <cstdint>

#include "engine/gomoku/colour.h"
#include "engine/gomoku/prospect.h"
#include "engine/gomoku/rule.h"

namespace dolmen::gomoku {

// What an empty point adds to the evaluation for one colour, when that colour is to move and when
// it is not. Both numbers share a word, so that one addition sums both.
class PointValue {
 public:
  constexpr PointValue() = default;
  constexpr PointValue(int to_move, int waiting) : both_((waiting * kHalf) + to_move) {}

  constexpr int to_move() const { return static_cast<std::int32_t>(both_); }
  constexpr int waiting() const { return static_cast<int>((both_ - to_move()) / kHalf); }

  constexpr void operator+=(PointValue other) { both_ += other.both_; }
  constexpr void operator-=(PointValue other) { both_ -= other.both_; }

 private:
  static constexpr std::int64_t kHalf = std::int64_t{1} << 32;

  std::int64_t both_ = 0;
};

// What a colour's combination at a point adds to the priority of a move there: its own move, and
// that of the opponent who takes the point away.
struct PointPriority {
  std::int16_t attack = 0;
  std::int16_t defence = 0;
};

// The threats whose mere presence earns a term of its own. A set of them is a bit mask.
inline constexpr std::array kTempoThreats = {Threat::kDoubleThree, Threat::kFour,
                                             Threat::kFourThree, Threat::kOpenFour};
inline constexpr int kTempoSets = 1 << kTempoThreats.size();

// Every number in the evaluation and in move ordering, in `Score` units. Both are linear in these
// tables, so that they can be fitted to games.
struct Weights {
  // By the colour that could make the combination.
  PerColour<PerCombination<PointValue>> values{};
  PerColour<PerCombination<PointPriority>> priorities{};
  // By the colour to move, the threats it can make, and the threats the opponent can make.
  PerColour<std::array<std::array<std::int16_t, kTempoSets>, kTempoSets>> tempo{};
};

// Weights that follow from a few reasoned values for each shape.
Weights reasoned_weights(Rule rule);

}  // namespace dolmen::gomoku
