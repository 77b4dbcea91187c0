#include "search/gomoku/core/selectivity.h"

#include <algorithm>
#include <array>

namespace dolmen::gomoku {
namespace {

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
bool seeks_a_very_short_win(const Node& node, const Parameters& parameters) {
  return node.window.alpha >= Score::win_in(parameters.exact_win_plies + 1);
}

// A loss is proved only if no move was left out.
bool may_prune(const Node& node, const Parameters& parameters) {
  return !node.best_score.is_loss() && !seeks_a_very_short_win(node, parameters);
}

bool presses_for_a_win(const Node& node, const Parameters& parameters) {
  return node.pressure == Pressure::kNone && node.window.alpha >= parameters.pressing_score &&
         !seeks_a_very_short_win(node, parameters);
}

bool is_lagging(const Node& node, const Parameters& parameters) {
  return may_trust_evaluation(node) && node.pressure == Pressure::kNone &&
         node.estimate + parameters.lagging_margin +
                 node.depth.times(parameters.lagging_margin_per_ply) <=
             node.window.alpha;
}

// A proof stays as it is.
Score scaled_beyond(Score knee, Score score, int numerator, int denominator) {
  const int excess = (score.magnitude() - knee).units();
  if (excess <= 0 || score.is_decided()) return score;
  const Score magnitude = Score::estimate(knee.units() + (excess * numerator / denominator));
  return score < Score() ? -magnitude : magnitude;
}

}  // namespace

Score damped(Score score, const Parameters& parameters) {
  return scaled_beyond(parameters.damping_knee, score, 1, parameters.damping);
}

Score undamped(Score score, const Parameters& parameters) {
  return scaled_beyond(parameters.damping_knee, score, parameters.damping, 1);
}

Score tempered(const Node& node, Score evaluation, const Parameters& parameters) {
  if (!may_trust_evaluation(node)) return evaluation;
  const int excess = (evaluation - node.window.beta).units();
  return node.window.beta + Score(excess * parameters.excess_trust_percent / 100);
}

bool is_at_horizon(const Node& node, const Parameters& parameters) {
  // A four is always answered: no evaluation knows what follows.
  if (node.pressure == Pressure::kFour) return false;
  const Depth grace = node.pressure == Pressure::kNone ? Depth() : parameters.threat_grace;
  return (node.depth + grace).is_spent();
}

Care care_for(const Node& node, const Parameters& parameters) {
  const Depth relief = node.kind == NodeKind::kCut ? parameters.look_ahead_cut_relief : Depth();
  return node.depth + relief >= parameters.look_ahead_depth ? Care::kLookAhead : Care::kGlance;
}

Depth move_cost(const Node& node, Threat threat, const Parameters& parameters) {
  if (node.pressure == Pressure::kFour) return {};
  Depth cost = threat == Threat::kNone ? parameters.quiet_move_cost : parameters.three_cost;
  if (node.pressure == Pressure::kOpenThree) cost = parameters.three_reply_cost;
  if (node.pressure == Pressure::kFourThree) cost = parameters.four_three_reply_cost;
  if (threat >= Threat::kFour) {
    cost = node.pressure == Pressure::kNone ? parameters.four_cost : parameters.counter_four_cost;
  }
  if (threat == Threat::kNone && presses_for_a_win(node, parameters)) {
    cost += parameters.pressing_quiet_cost;
  }
  const bool is_singular = node.hash_move_is_singular && node.moves_tried == 0;
  return is_singular ? std::max(cost - parameters.singular_extension, Depth()) : cost;
}

bool is_futile_to_oppose(const Node& node, const Parameters& parameters) {
  const Score per_ply = parameters.futility_margin_per_ply +
                        node.depth.times(parameters.futility_margin_per_square_ply);
  Score margin = parameters.futility_margin + node.depth.times(per_ply);
  if (node.is_improving) margin = margin - parameters.futility_improving_relief;
  if (node.pressure != Pressure::kNone) margin = margin + parameters.futility_threat_margin;
  return may_trust_evaluation(node) &&
         node.estimate - std::max(margin, Score()) >= node.window.beta;
}

bool is_hopeless(const Node& node, const Parameters& parameters) {
  return may_trust_evaluation(node) && node.depth <= parameters.razor_depth &&
         node.estimate + parameters.razor_margin +
                 node.depth.times(parameters.razor_margin_per_ply) <=
             node.window.alpha;
}

std::optional<Score> bar_for_singularity(const Node& node, const HashEntry& entry,
                                         const Parameters& parameters) {
  if (node.depth < parameters.singular_depth || node.pressure == Pressure::kFour ||
      entry.move.is_none() || entry.bound == Bound::kUpper || entry.score.is_decided() ||
      entry.depth + parameters.singular_entry_slack < node.depth) {
    return std::nullopt;
  }
  return entry.score - parameters.singular_margin -
         node.depth.times(parameters.singular_margin_per_ply);
}

Depth reduction_for_novelty(const Node& node, const Parameters& parameters) {
  const bool is_new = node.hash_move.is_none() && node.pressure != Pressure::kFour;
  return is_new && node.depth >= parameters.novelty_depth ? parameters.novelty_reduction : Depth();
}

bool has_tried_enough(const Node& node, const Parameters& parameters) {
  if (!may_prune(node, parameters)) return false;
  const int units = node.depth.units();
  int hundredths = parameters.moves_base +
                   (parameters.moves_per_ply * units / Depth::kUnitsPerPly) +
                   (parameters.moves_per_square_ply * units * units /
                    (Depth::kUnitsPerPly * Depth::kUnitsPerPly));
  if (node.is_improving || node.is_principal()) {
    hundredths += hundredths * parameters.improving_moves_percent / 100;
  }
  if (node.kind == NodeKind::kCut) {
    hundredths = hundredths * parameters.cut_node_moves_percent / 100;
  }
  if (is_lagging(node, parameters)) hundredths /= 2;
  return 100 * node.moves_tried >= hundredths;
}

bool is_too_unlikely(const Node& node, Score shortfall, const Parameters& parameters) {
  return may_prune(node, parameters) &&
         std::min(shortfall, parameters.max_shortfall) >
             parameters.unlikely_shortfall +
                 node.depth.times(parameters.unlikely_shortfall_per_ply);
}

Depth reduction(const Node& node, Threat threat, Score shortfall, const Parameters& parameters) {
  if (node.moves_tried == 0 || seeks_a_very_short_win(node, parameters)) return {};

  const int logs = scaled_log(node.depth.whole_plies()) * scaled_log(node.moves_tried + 1);
  Depth amount = Depth::from_units(logs / kLogScale * Depth::kUnitsPerPly *
                                   parameters.reduction_percent / (100 * kLogScale));
  shortfall = std::min(shortfall, parameters.max_shortfall);
  amount += Depth::from_units(parameters.reduction_per_logit.units() * shortfall.units() /
                              Score::kUnitsPerLogit);
  amount -= parameters.base_relief;
  if (node.kind == NodeKind::kCut) amount += parameters.cut_node_reduction;
  if (node.ply == 0) amount -= parameters.root_relief;
  if (!node.hash_move.is_none()) amount += parameters.hash_rival_reduction;
  if (node.is_improving) amount -= parameters.improving_relief;
  if (node.pressure != Pressure::kNone) {
    if (threat >= Threat::kFour) amount += parameters.delaying_four_reduction;
  } else if (threat != Threat::kNone) {
    amount -= parameters.threat_relief;
  }
  return std::max(amount, Depth());
}

Depth relief_in_hindsight(Depth reduction, Score loss, const Parameters& parameters) {
  if (reduction < parameters.hindsight_reduction || loss >= parameters.hindsight_margin) return {};
  return std::min(parameters.hindsight_relief, reduction);
}

}  // namespace dolmen::gomoku
