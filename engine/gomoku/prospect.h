#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "engine/gomoku/colour.h"
#include "engine/gomoku/shape.h"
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

// All that one colour would gain by playing one point, in 16 bits. The default is nothing, which
// is also what an occupied point offers.
class Prospect {
 public:
  constexpr Prospect() = default;
  Prospect(Combination::Shapes shapes, bool has_fouls);

  constexpr Threat threat() const { return static_cast<Threat>(bits_ >> kThreatShift); }
  constexpr Combination combination() const {
    return Combination::from_index(bits_ & (kSuspectBit - 1));
  }
  // Renju: the move is a foul, or it is one if its threes are real. See `is_forbidden`.
  constexpr bool is_suspect() const { return (bits_ & kSuspectBit) != 0; }

  friend constexpr bool operator==(Prospect, Prospect) = default;

 private:
  friend class ProspectPair;

  static constexpr int kThreatShift = 13;
  static constexpr int kSuspectBit = 1 << (kThreatShift - 1);
  static_assert(Combination::kCount <= kSuspectBit);

  std::uint16_t bits_ = 0;
};

// Both colours' prospects at one point. As one word they stay in a register; GCC would take an
// array apart and put it together again.
class ProspectPair {
 public:
  constexpr ProspectPair() = default;
  constexpr ProspectPair(Prospect black, Prospect white)
      : bits_(black.bits_ | (std::uint32_t{white.bits_} << kBitsPerColour)) {}

  constexpr Prospect operator[](Colour colour) const {
    Prospect prospect;
    prospect.bits_ =
        static_cast<std::uint16_t>(bits_ >> (kBitsPerColour * static_cast<int>(colour)));
    return prospect;
  }

  friend constexpr bool operator==(ProspectPair, ProspectPair) = default;

  // Whether a listed threat may have come or gone for either colour, in one test without branches.
  constexpr bool listed_threats_may_differ(ProspectPair other) const {
    constexpr std::uint32_t kBothColours = 1 + (1 << kBitsPerColour);
    constexpr std::uint32_t kThreatBits = kBothColours * (0b111 << Prospect::kThreatShift);
    constexpr std::uint32_t kListedBits = kBothColours * (0b110 << Prospect::kThreatShift);
    static_assert(static_cast<int>(kWeakestListedThreat) == 0b010);
    return std::min((bits_ ^ other.bits_) & kThreatBits, (bits_ | other.bits_) & kListedBits) != 0;
  }

 private:
  static constexpr int kBitsPerColour = 16;

  std::uint32_t bits_ = 0;
};

}  // namespace dolmen::gomoku
