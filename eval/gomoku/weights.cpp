#include "eval/gomoku/weights.h"

#include <algorithm>
#include <cstddef>

#include "engine/gomoku/shape.h"
#include "engine/keyed_array.h"

namespace dolmen::gomoku {
namespace {

using PerShape = KeyedArray<Shape, int, kShapeCount>;

// A shape is worth little until it forces a reply. An open three and a four both do, and are
// worth about the same: the four is more urgent, but uses itself up.
//                            dead, one, two, open two, three, open three, four, open, five, foul
constexpr PerShape kStrength = {0, 0, 0, 2, 4, 5, 6, 7, 16, 20, 18, 40, 60, 0};

// Games are won where lines cross, so each pair of shapes adds its product over this divisor.
constexpr int kCrossingDivisor = 6;
constexpr int kMaxPotential = 400;

// Percentages of a point's potential. The side to move can cash in first.
constexpr int kToMovePercent = 100;
constexpr int kWaitingPercent = 70;
constexpr int kAttackPercent = 400;
constexpr int kDefencePercent = 300;

// For the threats of `kTempoThreats`, in its order.
using TempoValues = std::array<int, kTempoThreats.size()>;
constexpr TempoValues kTempoToMove = {120, 30, 120, 0};
constexpr TempoValues kTempoWaiting = {30, 10, 40, 20};

int potential(const Combination::Shapes& shapes, bool has_fouls) {
  const Prospect prospect(shapes, has_fouls);
  // A suspect point is nearly always forbidden.
  if (prospect.is_suspect()) return 0;

  int sum = 0;
  int crossings = 0;
  for (const Shape shape : shapes) {
    crossings += sum * kStrength[shape];
    sum += kStrength[shape];
  }
  return std::min(sum + (crossings / kCrossingDivisor), kMaxPotential);
}

std::int16_t percent_of(int value, int percent) {
  return static_cast<std::int16_t>(((value * percent) + 50) / 100);
}

int tempo_of(int threat_set, const TempoValues& values, bool has_fouls) {
  int sum = 0;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const bool is_forbidden = has_fouls && kTempoThreats[i] == Threat::kDoubleThree;
    if (((threat_set >> i) & 1) != 0 && !is_forbidden) sum += values[i];
  }
  return sum;
}

}  // namespace

Weights reasoned_weights(Rule rule) {
  Weights weights;
  for (const Colour colour : kColours) {
    const bool has_fouls = win_condition(rule, colour).has_fouls;
    for (const Combination::Shapes& shapes : Combination::all()) {
      const int value = potential(shapes, has_fouls);
      const Combination combination(shapes);
      weights.values[colour][combination] = {percent_of(value, kToMovePercent),
                                             percent_of(value, kWaitingPercent)};
      weights.priorities[colour][combination] = {percent_of(value, kAttackPercent),
                                                 percent_of(value, kDefencePercent)};
    }

    const bool opponent_has_fouls = win_condition(rule, opposite(colour)).has_fouls;
    for (int own = 0; own < kTempoSets; ++own) {
      for (int theirs = 0; theirs < kTempoSets; ++theirs) {
        weights.tempo[colour][own][theirs] =
            static_cast<std::int16_t>(tempo_of(own, kTempoToMove, has_fouls) -
                                      tempo_of(theirs, kTempoWaiting, opponent_has_fouls));
      }
    }
  }
  return weights;
}

}  // namespace dolmen::gomoku
