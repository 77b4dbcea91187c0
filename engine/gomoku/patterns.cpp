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
  switch (rule) {
    case Rule::kFreestyle:
      return shared_patterns<Rule::kFreestyle>();
    case Rule::kStandard:
      return shared_patterns<Rule::kStandard>();
    case Rule::kRenju:
      return shared_patterns<Rule::kRenju>();
    case Rule::kCaroOverline:
      return shared_patterns<Rule::kCaroOverline>();
    case Rule::kCaro:
      break;
  }
  return shared_patterns<Rule::kCaro>();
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
