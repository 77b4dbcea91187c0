#include "search/gomoku/selectivity.h"

#include <algorithm>
#include <array>

#include "search/gomoku/parameters.h"

namespace dolmen::gomoku {
namespace {

using namespace parameters;

constexpr int kLogScale = 256;
constexpr int kLogCount = 128;

// ln(n) * kLogScale, summed from ln(n / (n - 1)) = 2 atanh(1 / (2n - 1)) at compile time, so that
// no platform's maths library can change the search.
constexpr auto kLogs = [] {
  std::array<int, kLogCount> logs{};
  double log = 0;
  for (int n = 2; n < kLogCount; ++n) {
    const double x = 1.0 / ((2 * n) - 1);
    log += 2 * x * (1 + (x * x / 3) + (x * x * x * x / 5));
    logs[n] = static_cast<int>(log * kLogScale);
  }
  return logs;
}();

int scaled_log(int n) { return kLogs[std::clamp(n, 1, kLogCount - 1)]; }

// With a mate score as a bound, the question is one of distance, which no evaluation answers.
bool may_trust_evaluation(const Node& node) {
  return !node.is_principal() && !node.window.beta.is_decided();
}

}  // namespace

Depth move_cost(const Node& node) {
  switch (node.pressure) {
    case Pressure::kFour:
      return {};
    case Pressure::kOpenThree:
      return kThreeReplyCost;
    case Pressure::kNone:
      break;
  }
  return kFreeMoveCost;
}

bool is_futile_to_oppose(const Node& node, Score evaluation) {
  return may_trust_evaluation(node) && node.pressure == Pressure::kNone &&
         node.depth <= kFutilityDepth &&
         evaluation - node.depth.times(kFutilityMarginPerPly) >= node.window.beta;
}

bool is_hopeless(const Node& node, Score evaluation) {
  return may_trust_evaluation(node) && node.depth <= kRazorDepth &&
         evaluation + kRazorMargin + node.depth.times(kRazorMarginPerPly) <= node.window.alpha;
}

bool has_tried_enough(const Node& node) {
  if (node.best_score.is_loss()) return false;
  const int plies = node.depth.whole_plies();
  return node.moves_tried >= kMoveCountBase + (plies * plies * kMoveCountPercent / 100);
}

Depth reduction(const Node& node, Threat threat) {
  if (node.moves_tried == 0) return {};

  const int logs = scaled_log(node.depth.whole_plies()) * scaled_log(node.moves_tried + 1);
  Depth amount = Depth::from_units(logs / kLogScale * Depth::kUnitsPerPly * kReductionPercent /
                                   (100 * kLogScale));
  if (node.kind == NodeKind::kCut) amount += kCutNodeReduction;
  if (node.is_principal()) amount -= kPrincipalRelief;
  if (node.pressure == Pressure::kOpenThree) {
    if (threat == Threat::kFour) amount += kDelayingFourReduction;
  } else if (threat != Threat::kNone) {
    amount -= kThreatRelief;
  }
  return std::max(amount, Depth());
}

}  // namespace dolmen::gomoku
