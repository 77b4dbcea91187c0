#include "tools/training/teacher/gumbel_search.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>

namespace dolmen::gomoku::teacher {
namespace {

// Below the root, only so many moves count, and none whose logit falls so far short.
constexpr std::size_t kInnerMoves = 16;
constexpr float kInnerShortfall = 9;
// Flattens the policy a little, so that it can recover from being too sure.
constexpr float kLogitScale = 0.85F;
constexpr float kExploration = 1.1F;
// An untried move is taken to be this much worse than its node.
constexpr float kUntriedPenalty = 0.15F;

}  // namespace

GumbelSearch::GumbelSearch(Board& board, const Answer& answer, Effort effort,
                           std::mt19937_64* noise)
    : board_(&board), root_ply_(board.ply()) {
  add_node(answer);
  std::extreme_value_distribution<float> gumbel;
  for (const Edge& edge : nodes_.front().edges) {
    rivals_.push_back(
        {static_cast<int>(rivals_.size()), edge.logit + (noise != nullptr ? gumbel(*noise) : 0)});
  }
  std::ranges::sort(rivals_, std::greater(), &Rival::noisy_logit);
  rivals_.resize(std::min<std::size_t>(rivals_.size(), effort.rivals));
  const auto rounds = static_cast<int>(std::bit_width(rivals_.size() - 1));
  simulations_per_round_ = effort.simulations / std::max(rounds, 1);
}

void GumbelSearch::add_node(const Answer& answer) {
  std::vector<Edge> edges;
  allowed_moves(*board_).for_each(
      [&](Point move) { edges.push_back({move, answer.logit_of(move)}); });
  const float highest = std::ranges::max(edges, {}, &Edge::logit).logit;
  if (!nodes_.empty()) {
    std::erase_if(edges, [&](const Edge& edge) { return edge.logit < highest - kInnerShortfall; });
    std::ranges::sort(edges, std::greater(), &Edge::logit);
    edges.resize(std::min(edges.size(), kInnerMoves));
    edges.shrink_to_fit();
  }
  float total = 0;
  for (Edge& edge : edges) {
    edge.logit -= highest;
    edge.prior = std::exp(kLogitScale * edge.logit);
    total += edge.prior;
  }
  for (Edge& edge : edges) edge.prior /= total;
  const float sign = sign_of(board_->to_move());
  const float value = sign * answer.value();
  nodes_.push_back({.edges = std::move(edges), .sign = sign, .own_value = value, .sum = value});
}

bool GumbelSearch::find_question() {
  for (;;) {
    while (board_->ply() > root_ply_) board_->undo();
    const int round_length = std::max(simulations_per_round_, static_cast<int>(rivals_.size()));
    if (simulations_in_round_ >= round_length && !choose_next_round()) return false;
    if (descend()) return true;
  }
}

bool GumbelSearch::choose_next_round() {
  const float scale = logits_per_value();
  std::ranges::sort(rivals_, std::greater(), [&](const Rival& rival) {
    return rival.noisy_logit + (scale * edge_of({0, rival.edge}).mean());
  });
  if (rivals_.size() <= 2) return false;
  rivals_.resize((rivals_.size() + 1) / 2);
  simulations_in_round_ = 0;
  return true;
}

// Returns whether the simulation needs an answer. If not, it is complete.
bool GumbelSearch::descend() {
  path_.assign(1, {0, rivals_[simulations_in_round_++ % rivals_.size()].edge});
  for (;;) {
    const Edge& edge = edge_of(path_.back());
    if (edge.is_proved) {
      back_up(edge.sum, /*is_proved=*/true);
      return false;
    }
    board_->play(edge.move);
    play_forced_blocks(*board_);
    if (edge.child == kNoChild) break;
    path_.push_back({edge.child, most_urgent_edge(nodes_[edge.child])});
  }
  const std::optional<float> value = proved_value(*board_);
  if (value) back_up(*value, /*is_proved=*/true);
  return !value;
}

void GumbelSearch::hear(const Answer& answer) {
  edge_of(path_.back()).child = static_cast<int>(nodes_.size());
  add_node(answer);
  back_up(nodes_.back().own_value, /*is_proved=*/false);
}

int GumbelSearch::most_urgent_edge(const TreeNode& node) {
  const auto visits = static_cast<float>(node.visits);
  const float urge = kExploration * std::sqrt(visits);
  const float untried = (node.sign * node.sum / visits) - kUntriedPenalty;
  const auto urgency = [&](const Edge& edge) {
    constexpr float kCertainty = 100;
    if (edge.is_proved) return kCertainty * node.sign * edge.sum;
    return (edge.visits > 0 ? node.sign * edge.mean() : untried) +
           (urge * edge.prior / static_cast<float>(1 + edge.visits));
  };
  return static_cast<int>(std::ranges::max_element(node.edges, {}, urgency) - node.edges.begin());
}

// A loss counts as proved once every move that the teacher finds plausible loses.
void GumbelSearch::back_up(float value, bool is_proved) {
  const auto has_this_value = [&](const Edge& edge) { return edge.is_proved && edge.sum == value; };
  for (; !path_.empty(); path_.pop_back()) {
    TreeNode& node = nodes_[path_.back().node];
    Edge& edge = edge_of(path_.back());
    ++node.visits;
    node.sum += value;
    ++edge.visits;
    edge.is_proved = is_proved;
    edge.sum = is_proved ? value : edge.sum + value;
    is_proved =
        is_proved && (value == node.sign || std::ranges::all_of(node.edges, has_this_value));
  }
}

// The more the best move has been searched, the more values count against the policy.
float GumbelSearch::logits_per_value() const {
  constexpr int kBaseVisits = 50;
  constexpr float kPerVisit = 0.12F;
  const TreeNode& root = nodes_.front();
  const int most_visits = std::ranges::max(root.edges, {}, &Edge::visits).visits;
  return root.sign * kPerVisit * static_cast<float>(kBaseVisits + most_visits);
}

GumbelSearch::Outcome GumbelSearch::outcome() const {
  // Keeps the means defined where every weight underflows.
  constexpr float kTiny = 1e-20F;
  const TreeNode& root = nodes_.front();
  const auto mean_by = [&](auto weight_of) {
    float sum = 0;
    float total = 0;
    for (const Edge& edge : root.edges) {
      if (edge.visits == 0) continue;
      sum += (weight_of(edge) + kTiny) * edge.mean();
      total += weight_of(edge) + kTiny;
    }
    return sum / total;
  };

  const float untried = std::lerp(mean_by(std::mem_fn(&Edge::prior)), root.own_value,
                                  1 / static_cast<float>(root.visits));
  const float scale = logits_per_value();
  const auto logit_of = [&](const Edge& edge) {
    return (kLogitScale * edge.logit) + (scale * (edge.visits > 0 ? edge.mean() : untried));
  };
  const float highest = logit_of(std::ranges::max(root.edges, {}, logit_of));
  const auto share_of = [&](const Edge& edge) { return std::exp(logit_of(edge) - highest); };
  float total = 0;
  for (const Edge& edge : root.edges) total += share_of(edge);

  const Edge& chosen = root.edges[rivals_.front().edge];
  Outcome outcome = {.move = chosen.move,
                     .value = mean_by([&](const Edge& edge) {
                       return share_of(edge) * static_cast<float>(edge.visits);
                     }),
                     .value_of_move = chosen.mean()};
  for (const Edge& edge : root.edges) {
    outcome.policy.push_back({edge.move, logit_of(edge) - highest - std::log(total)});
  }
  return outcome;
}

}  // namespace dolmen::gomoku::teacher
