#include "search/gomoku/proof/solver.h"

#include <algorithm>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "engine/gomoku/moves.h"
#include "search/gomoku/proof/adviser.h"

namespace dolmen::gomoku {
namespace {

using NodeId = Strategy::NodeId;

constexpr std::size_t kMaxBranches = 4'000'000;

// The moves that a proof must consider when `threat` is what the prover would do next: all, unless
// that is to make five. They may be forbidden.
PointSet defences_against(const Strategy::Node& threat, const Board& board) {
  const Colour prover = opposite(board.to_move());
  if (threat.empty() || board.threat(threat.front().move, prover) != Threat::kFive) {
    return board.empty_points();
  }
  return stoppers_of_five(board, threat.front().move, prover);
}

// Whether node `id` of `strategy` wins on `board`, where the prover is to move, although it was
// made for another position. This is the verifier's question, answered by the fast board.
bool still_wins(const Strategy& strategy, NodeId id, Board& board, NodeMeter& meter) {
  if (strategy[id].empty() || meter.is_stopped()) return false;
  const Strategy::Branch attack = strategy[id].front();
  if (board.threat(attack.move, strategy.prover) == Threat::kFive) return true;
  if (!board.is_legal(attack.move)) return false;

  const ScopedMove attacked(board, attack.move);
  meter.count();
  if (board.empty_points().empty() || board.has(Threat::kFive, board.to_move())) return false;
  const Strategy::Branch* threat = strategy.threat_at(attack.next);
  const NodeId otherwise = threat != nullptr ? threat->next : NodeId::kLeaf;

  const auto is_answered = [&](Point defence, NodeId answer) {
    if (!board.is_legal(defence)) return true;
    const ScopedMove defended(board, defence);
    return still_wins(strategy, answer, board, meter);
  };
  // The listed defences are the likeliest to succeed.
  PointSet others = defences_against(strategy[otherwise], board);
  for (const auto [defence, answer] : strategy[attack.next]) {
    if (defence.is_none() || !others.contains(defence)) continue;
    if (!is_answered(defence, answer)) return false;
    others.erase(defence);
  }
  return std::ranges::all_of(others,
                             [&](Point defence) { return is_answered(defence, otherwise); });
}

// Writes down the adviser's moves for a prover, who must be able to reach the goal, against every
// defence. Once it has given up, it returns leaves, and the strategy is thrown away.
class Builder {
 public:
  Builder(const Position& start, Colour prover, Goal goal, Adviser& adviser)
      : strategy_{prover, goal},
        position_(start),
        board_(start),
        enemy_rows_(goal == Goal::kHold ? std::optional(OpenRows(start, opposite(prover)))
                                        : std::nullopt),
        adviser_(&adviser),
        vcf_(board_, adviser.meter()) {}

  // Nothing if time runs out, or the strategy would pass `kMaxBranches`.
  std::optional<Strategy> build() && {
    const Goal goal = strategy_.goal;
    strategy_.root =
        board_.to_move() == strategy_.prover ? answer(goal, first_block()) : meet_defences(goal);
    if (has_given_up()) return std::nullopt;
    return std::move(strategy_);
  }

 private:
  // The prover's move. `advice` is one that is known to reach the goal, or no point.
  NodeId answer(Goal goal, Point advice = {}) {
    if (has_given_up()) return NodeId::kLeaf;
    if (goal == Goal::kHold && advice.is_none() && is_safe()) return NodeId::kLeaf;
    if (const auto known = built_[goal].find(board_.hash()); known != built_[goal].end()) {
      return known->second;
    }
    Point move = short_win();
    const Goal next_goal = move.is_none() ? goal : Goal::kWin;
    if (move.is_none()) move = advice;
    if (move.is_none()) move = adviser_->move_to(goal, position_, board_.hash());
    if (move.is_none()) {
      lacks_a_move_ = true;
      return NodeId::kLeaf;
    }

    NodeId next = NodeId::kLeaf;
    if (board_.threat(move, strategy_.prover) != Threat::kFive) {
      play(move);
      next = meet_defences(next_goal);
      undo();
    }
    const NodeId id = add({{move, next}});
    // Looking up a five would take longer than finding it.
    if (next != NodeId::kLeaf || next_goal == Goal::kHold) built_[goal][board_.hash()] = id;
    return id;
  }

  NodeId meet_defences(Goal goal) {
    if (board_.empty_points().empty()) return NodeId::kLeaf;
    const NodeId threat = state_threat(goal);
    const PointSet defences = defences_against(strategy_[threat], board_);
    bool threat_is_needed = defences != board_.empty_points();

    Strategy::Node node;
    for (const Point defence : defences) {
      if (has_given_up() || !board_.is_legal(defence)) continue;
      play(defence);
      if (still_wins(strategy_, threat, board_, adviser_->meter())) {
        threat_is_needed = true;
      } else if (const NodeId next = answer(goal); next != NodeId::kLeaf) {
        node.push_back({defence, next});
      } else if (threat != NodeId::kLeaf) {
        // Left out, it would be answered by the threat, which fails here.
        node.push_back({defence, NodeId::kLeaf});
      }
      undo();
    }
    if (node.empty() && threat != NodeId::kLeaf) show_a_defence(threat, node);

    // The longest resistance is the main line.
    std::ranges::stable_sort(node, std::greater(),
                             [&](auto branch) { return height(branch.next); });
    if (threat_is_needed) node.push_back({Point(), threat});
    return node.empty() ? NodeId::kLeaf : add(std::move(node));
  }

  // What the prover would do with another move, or a leaf.
  NodeId state_threat(Goal goal) {
    pass();
    Point move = short_win();
    if (move.is_none() && goal == Goal::kWin) move = adviser_->quick_win(position_, board_.hash());
    const NodeId threat = move.is_none() ? NodeId::kLeaf : answer(Goal::kWin, move);
    pass();
    return threat;
  }

  // Where renju forbids every real defence, any move will do to carry the main line on to the five.
  void show_a_defence(NodeId threat, Strategy::Node& node) const {
    const PointSet legal = legal_moves(board_);
    if (!legal.empty()) node.push_back({legal.first(), threat});
  }

  // The wins with the smallest proofs: by fours, or else by a double three.
  Point short_win() {
    const std::optional<ForcedWin> win = find_static_win(board_);
    if (win && board_.threat(win->move, board_.to_move()) >= Threat::kFour) return win->move;
    if (adviser_->uses_only_fours()) return {};
    if (const std::optional<ForcedWin> fours = vcf_.find_win()) return fours->move;
    return win ? win->move : Point();
  }

  // A draw that is plain from the start needs no tree, but people want a move to make.
  Point first_block() const {
    if (!enemy_rows_ || !is_safe()) return {};
    Point heaviest;
    for (const Point point : board_.empty_points()) {
      if (heaviest.is_none() || enemy_rows_->weight_at(point) > enemy_rows_->weight_at(heaviest)) {
        heaviest = point;
      }
    }
    return heaviest;
  }

  bool is_safe() const {
    return board_.empty_points().empty() || enemy_rows_->can_all_be_blocked(board_.to_move());
  }

  bool has_given_up() const {
    return lacks_a_move_ || adviser_->meter().is_stopped() || branches_ > kMaxBranches;
  }

  int height(NodeId id) const { return heights_[static_cast<std::size_t>(id)]; }

  NodeId add(Strategy::Node node) {
    branches_ += node.size();
    heights_.push_back(static_cast<std::uint16_t>(height(node.front().next) + 1));
    return strategy_.add(std::move(node));
  }

  void play(Point move) {
    if (enemy_rows_) enemy_rows_->play(move, board_.to_move());
    position_.play(move);
    board_.play(move);
    adviser_->meter().count();
  }

  void undo() {
    const Point move = board_.previous_move(1);
    board_.undo();
    position_.set(move, Cell::kEmpty);
    position_.set_to_move(board_.to_move());
    if (enemy_rows_) enemy_rows_->undo(move, board_.to_move());
  }

  void pass() {
    board_.pass();
    position_.set_to_move(board_.to_move());
  }

  Strategy strategy_;
  // For each node, the length of its main line.
  std::vector<std::uint16_t> heights_ = {0};
  // The prover's nodes, by position.
  KeyedArray<Goal, absl::flat_hash_map<Hash, NodeId>, 2> built_;
  Position position_;
  Board board_;
  std::optional<OpenRows> enemy_rows_;
  Adviser* adviser_;
  Vcf vcf_;
  std::size_t branches_ = 0;
  bool lacks_a_move_ = false;
};

std::optional<Proof> prove(GameValue value, const Position& position, Adviser& adviser) {
  if (value == GameValue::kUnknown) return std::nullopt;
  Proof proof = {position};
  const auto add = [&](Colour prover, Goal goal) {
    std::optional<Strategy> strategy = Builder(position, prover, goal, adviser).build();
    if (!strategy) return false;
    proof.strategies.push_back(*std::move(strategy));
    return true;
  };
  const Colour mover = position.to_move();
  const bool is_whole = value == GameValue::kDraw
                            ? add(mover, Goal::kHold) && add(opposite(mover), Goal::kHold)
                            : add(value == GameValue::kWin ? mover : opposite(mover), Goal::kWin);
  if (!is_whole) return std::nullopt;
  return proof;
}

}  // namespace

std::size_t Solution::moves_in_proof() const {
  if (!proof) return 0;
  std::size_t count = 0;
  for (const Strategy& strategy : proof->strategies) count += strategy.branch_count();
  return count;
}

Solution solve(Searcher& searcher, const Position& position, Limits limits,
               const SolverOptions& options) {
  limits.depth.reset();
  Supervisor supervisor(limits, searcher.clock());
  Adviser adviser(searcher, supervisor, options.table_bytes, options.only_fours);
  const GameValue value = adviser.value_of(position);
  std::optional<Proof> proof = prove(value, position, adviser);
  return {position, std::move(proof), value, supervisor.nodes(), supervisor.elapsed()};
}

}  // namespace dolmen::gomoku
