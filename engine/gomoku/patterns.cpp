#include "engine/gomoku/patterns.h"

#include <algorithm>

namespace dolmen::gomoku {

namespace {

Threat threat_of(const PerDirection<LineThreat>& lines, bool has_fouls) {
  const auto count = [&](LineThreat threat) { return std::ranges::count(lines.values, threat); };
  const auto fours = count(LineThreat::kFour) + count(LineThreat::kOpenFour);
  const auto threes = count(LineThreat::kOpenThree);

  if (count(LineThreat::kFive) > 0) return Threat::kFive;
  if (has_fouls && (count(LineThreat::kForbidden) > 0 || fours >= 2)) return Threat::kFoul;
  if (count(LineThreat::kOpenFour) > 0 || fours >= 2) return Threat::kOpenFour;
  if (fours == 1) return threes > 0 ? Threat::kFourThree : Threat::kFour;
  if (threes >= 2) return Threat::kDoubleThree;
  return threes == 1 ? Threat::kOpenThree : Threat::kNone;
}

}  // namespace

Prospect::Prospect(const PerDirection<LineThreat>& lines, bool has_fouls) {
  const Threat threat = threat_of(lines, has_fouls);
  const bool is_suspect =
      has_fouls && threat != Threat::kFive &&
      (threat == Threat::kFoul || std::ranges::count(lines.values, LineThreat::kOpenThree) >= 2);
  int bits = (static_cast<int>(threat) << kThreatShift) | (is_suspect ? kSuspectBit : 0);
  for (const Direction direction : kDirections) {
    bits |= static_cast<int>(lines[direction]) << shift_for(direction);
  }
  bits_ = static_cast<std::uint16_t>(bits);
}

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
