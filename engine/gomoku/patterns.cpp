#include "engine/gomoku/patterns.h"

namespace dolmen::gomoku {
namespace {

template <Rule TheRule>
const Patterns& shared_patterns() {
  static const Patterns patterns(TheRule);
  return patterns;
}

}  // namespace

const Patterns& Patterns::of(Rule rule) {
  using enum Rule;
  constexpr PerRule<const Patterns& (*)()> kShared = {
      shared_patterns<kFreestyle>,    shared_patterns<kStandard>, shared_patterns<kRenju>,
      shared_patterns<kCaroOverline>, shared_patterns<kCaro>,     shared_patterns<kThreeInARow>,
      shared_patterns<kFourInARow>,   shared_patterns<kSixInARow>};
  return kShared[rule]();
}

Patterns::Patterns(Rule rule) : shape_table_(rule) {
  constexpr int kPairs = kLineThreatCount * kLineThreatCount;
  for (int number = 0; number < kPairs * kPairs; ++number) {
    PerDirection<LineThreat> lines{};
    int digits = number;
    for (LineThreat& line : lines.values) {
      line = static_cast<LineThreat>(digits % kLineThreatCount);
      digits /= kLineThreatCount;
    }
    for (const Colour colour : kColours) {
      const Prospect prospect(lines, win_condition(rule, colour).has_fouls);
      prospects_[colour][prospect.key()] = prospect;
    }
  }
}

}  // namespace dolmen::gomoku
