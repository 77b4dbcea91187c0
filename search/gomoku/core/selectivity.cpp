#include "search/gomoku/core/selectivity.h"

#include <algorithm>
#include <array>

#include "search/gomoku/core/parameters.h"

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

// So little is left to search then, that the fastest win is worth finding for sure.
bool seeks_a_very_short_win(const Node& node) {
  return node.window.alpha >= Score::win_in(kExactWinPlies + 1);
}

// A loss is proved only if no move was left out.
bool may_prune(const Node& node) {
  return !node.best_score.is_loss() && !seeks_a_very_short_win(node);
}

}  // namespace

bool is_at_horizon(const Node& node) {
  // A four is always answered: no evaluation knows what follows.
  if (node.pressure == Pressure::kFour) return false;
  return (node.pressure == Pressure::kNone ? node.depth : node.depth + kThreatGrace).is_spent();
}

Depth move_cost(const Node& node, Threat threat) {
  Depth cost;
  switch (node.pressure) {
    case Pressure::kFour:
      return {};
    case Pressure::kOpenThree:
      cost = threat >= Threat::kFour ? kCounterFourCost : kThreeReplyCost;
      break;
    case Pressure::kFourThree:
      cost = threat >= Threat::kFour ? kCounterFourCost : kFourThreeReplyCost;
      break;
    case Pressure::kNone:
      cost = threat == Threat::kNone ? kQuietMoveCost : kThreeCost;
      if (threat >= Threat::kFour) cost = kFourCost;
      break;
  }
  const bool is_singular = node.hash_move_is_singular && node.moves_tried == 0;
  return is_singular ? std::max(cost - kSingularExtension, Depth()) : cost;
}

bool is_futile_to_oppose(const Node& node, Score evaluation) {
  Score margin = kFutilityMargin + node.depth.times(kFutilityMarginPerPly);
  if (node.is_improving) margin = margin - kFutilityImprovingRelief;
  if (node.pressure != Pressure::kNone) margin = margin + kFutilityThreatMargin;
  return may_trust_evaluation(node) && evaluation - std::max(margin, Score()) >= node.window.beta;
}

bool is_hopeless(const Node& node, Score evaluation) {
  return may_trust_evaluation(node) && node.depth <= kRazorDepth &&
         evaluation + kRazorMargin + node.depth.times(kRazorMarginPerPly) <= node.window.alpha;
}

std::optional<Score> bar_for_singularity(const Node& node, const HashEntry& entry) {
  if (node.depth < kSingularDepth || node.pressure == Pressure::kFour || entry.move.is_none() ||
      entry.bound == Bound::kUpper || entry.score.is_decided() ||
      entry.depth + kSingularEntrySlack < node.depth) {
    return std::nullopt;
  }
  return entry.score - kSingularMargin - node.depth.times(kSingularMarginPerPly);
}

Depth reduction_for_novelty(const Node& node) {
  const bool is_new = node.hash_move.is_none() && node.pressure != Pressure::kFour;
  return is_new && node.depth >= kNoveltyDepth ? kNoveltyReduction : Depth();
}

bool has_tried_enough(const Node& node) {
  if (!may_prune(node)) return false;
  const int units = node.depth.units();
  int hundredths =
      kMovesBase + (kMovesPerPly * units / Depth::kUnitsPerPly) +
      (kMovesPerSquarePly * units * units / (Depth::kUnitsPerPly * Depth::kUnitsPerPly));
  if (node.is_improving || node.is_principal()) {
    hundredths += hundredths * kImprovingMovesPercent / 100;
  }
  return 100 * node.moves_tried >= hundredths;
}

bool is_too_unlikely(const Node& node, Score shortfall) {
  return may_prune(node) &&
         shortfall > kUnlikelyShortfall + node.depth.times(kUnlikelyShortfallPerPly);
}

Depth reduction(const Node& node, Threat threat, Score shortfall) {
  if (node.moves_tried == 0 || seeks_a_very_short_win(node)) return {};

  const int logs = scaled_log(node.depth.whole_plies()) * scaled_log(node.moves_tried + 1);
  Depth amount = Depth::from_units(logs / kLogScale * Depth::kUnitsPerPly * kReductionPercent /
                                   (100 * kLogScale));
  amount +=
      Depth::from_units(kReductionPerLogit.units() * shortfall.units() / Score::kUnitsPerLogit);
  amount -= kBaseRelief;
  if (node.kind == NodeKind::kCut) amount += kCutNodeReduction;
  if (node.is_principal()) amount -= kPrincipalRelief;
  if (node.is_improving) amount -= kImprovingRelief;
  if (node.pressure != Pressure::kNone) {
    if (threat >= Threat::kFour) amount += kDelayingFourReduction;
  } else if (threat != Threat::kNone) {
    amount -= kThreatRelief;
  }
  return std::max(amount, Depth());
}

}  // namespace dolmen::gomoku
