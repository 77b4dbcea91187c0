#include "engine/gomoku/proof/verifier.h"

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <utility>

#include "absl/container/flat_hash_set.h"
#include "engine/gomoku/referee.h"

namespace dolmen::gomoku {
namespace {

using NodeId = Strategy::NodeId;
using Cause = Gap::Cause;

constexpr std::uint64_t kMovesPerPulse = 1 << 14;
// Forgetting costs only time.
constexpr std::size_t kMostBytesRemembered = std::size_t{128} << 20;

// The criterion of Erdős and Selfridge. Give each row that the opponent could still fill the weight
// 2^-n, where n of its points are empty. If the weights sum to less than 1, the side to move keeps
// them there by always taking the heaviest point, and so no row is ever filled.
bool can_block_every_row(const Position& position) {
  // Renju may forbid that point.
  if (position.rule() == Rule::kRenju && position.to_move() == Colour::kBlack) return false;
  const int length = row_length_of(position.rule());
  const Cell enemy = stone_of(opposite(position.to_move()));
  int sum = 0;
  for (const Point start : position.size().points()) {
    for (const auto [across, down] : {std::array{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
      int weight = 1;
      for (int i = 0; i < length && weight != 0; ++i) {
        const Cell cell = position.at(start.x() + (i * across), start.y() + (i * down));
        if (cell != Cell::kEmpty) weight *= cell == enemy ? 2 : 0;
      }
      sum += weight;
    }
  }
  return sum < 1 << length;
}

class Verifier {
 public:
  Verifier(const Position& start, const Strategy& strategy, const VerifierPulse& pulse)
      : position_(start),
        points_(start.size().points()),
        strategy_(&strategy),
        pulse_(&pulse),
        prover_(strategy.prover),
        opponent_(opposite(prover_)),
        uses_(strategy.nodes.size()) {
    for (const Strategy::Node& node : strategy.nodes) {
      for (const Strategy::Branch branch : node) ++uses_[static_cast<std::size_t>(branch.next)];
    }
  }

  Verification run() {
    if (referee::winner(position_)) return {gap(Cause::kGameIsOver)};
    std::optional<Gap> found = position_.to_move() == prover_
                                   ? check_answer(strategy_->root, points_)
                                   : check_defences(strategy_->root, points_);
    return {std::move(found), moves_checked_};
  }

 private:
  // `suspects` include every point where the opponent could win at once.
  std::optional<Gap> check_answer(NodeId id, std::span<const Point> suspects) {
    if (position_.empty_count() == 0) return check_full_board();
    if ((*strategy_)[id].empty() || (*strategy_)[id].front().move.is_none()) {
      if (strategy_->goal == Goal::kHold && can_block_every_row(position_)) return std::nullopt;
      return gap(Cause::kNoAnswer);
    }
    const auto [move, next] = (*strategy_)[id].front();
    const referee::Verdict verdict = referee::judge(position_, move);
    if (verdict == referee::Verdict::kWin) return std::nullopt;
    if (verdict == referee::Verdict::kOccupied) return gap(Cause::kOccupied, move);
    if (verdict == referee::Verdict::kForbidden) return gap(Cause::kForbidden, move);

    play(move);
    std::optional<Gap> found =
        remembering(next, [&, after = next] { return check_defences(after, suspects); });
    undo();
    return found;
  }

  std::optional<Gap> check_defences(NodeId id, std::span<const Point> suspects) {
    if (position_.empty_count() == 0) return check_full_board();
    if (is_interrupted()) return gap(Cause::kInterrupted);
    for (const Point point : suspects) {
      if (is_winning(point, opponent_)) return gap(Cause::kOpponentWins, point);
    }

    // If the threat is to win at once, only a stone that the referee would look at can stop it.
    const Strategy::Branch* threat = strategy_->threat_at(id);
    const NodeId otherwise = threat != nullptr ? threat->next : NodeId::kLeaf;
    const Point five = (*strategy_)[otherwise].empty() ? Point() : (*strategy_)[otherwise][0].move;
    std::span<const Point> defences = points_;
    referee::FewPoints few;
    if (!five.is_none() && is_winning(five, prover_)) {
      few = referee::open_ends(position_, five, prover_);
      few.insert(few.begin(), five);
      defences = few;
    }

    for (const Point defence : defences) {
      if (position_.at(defence) != Cell::kEmpty) continue;
      const Strategy::Branch* listed = strategy_->find(id, defence);
      std::optional<Gap> found =
          check_defence(defence, listed != nullptr ? listed->next : otherwise);
      if (!found || (opponent_ == Colour::kBlack && referee::is_forbidden(position_, defence))) {
        continue;
      }
      if (listed == nullptr) found->unlisted = line_.size();
      return found;
    }
    return std::nullopt;
  }

  // The opponent had no winning point before, so any new one ends a row through this stone.
  std::optional<Gap> check_defence(Point defence, NodeId answer) {
    play(defence);
    std::optional<Gap> found = remembering(answer, [&] {
      const referee::FewPoints suspects = referee::open_ends(position_, defence, opponent_);
      return check_answer(answer, suspects);
    });
    undo();
    return found;
  }

  std::optional<Gap> check_full_board() const {
    if (strategy_->goal == Goal::kHold) return std::nullopt;
    return gap(Cause::kBoardIsFull);
  }

  // Lines that transpose are checked once. The key is the whole position, and not a hash.
  template <typename Check>
  std::optional<Gap> remembering(NodeId id, Check check) {
    if (id == NodeId::kLeaf || uses_[static_cast<std::size_t>(id)] < 2) return check();
    std::u16string key;
    for (const Point move : line_) {
      key +=
          static_cast<char16_t>((2 * move.index()) + (position_.at(move) == Cell::kBlack ? 0 : 1));
    }
    std::ranges::sort(key);
    if (checked_.contains(std::pair(id, key))) return std::nullopt;

    std::optional<Gap> found = check();
    if (found) return found;
    bytes_remembered_ += (sizeof(char16_t) * key.capacity()) + (2 * sizeof(std::u16string));
    if (bytes_remembered_ > kMostBytesRemembered) {
      checked_.clear();
      bytes_remembered_ = 0;
    }
    checked_.emplace(id, std::move(key));
    return std::nullopt;
  }

  bool is_winning(Point point, Colour colour) const {
    return position_.at(point) == Cell::kEmpty && referee::wins(position_, point, colour);
  }

  bool is_interrupted() {
    if (*pulse_ && !is_interrupted_ && moves_checked_ >= next_pulse_) {
      next_pulse_ = moves_checked_ + kMovesPerPulse;
      is_interrupted_ = !(*pulse_)(moves_checked_);
    }
    return is_interrupted_;
  }

  void play(Point move) {
    position_.play(move);
    line_.push_back(move);
    ++moves_checked_;
  }

  void undo() {
    position_.set(line_.back(), Cell::kEmpty);
    position_.set_to_move(opposite(position_.to_move()));
    line_.pop_back();
  }

  Gap gap(Cause cause, Point move = Point()) const {
    Gap found = {cause, line_};
    if (!move.is_none()) found.line.push_back(move);
    return found;
  }

  Position position_;
  std::vector<Point> points_;
  const Strategy* strategy_;
  const VerifierPulse* pulse_;
  Colour prover_;
  Colour opponent_;
  bool is_interrupted_ = false;
  std::vector<Point> line_;
  // For each node, the number of branches that lead to it.
  std::vector<std::uint32_t> uses_;
  absl::flat_hash_set<std::pair<NodeId, std::u16string>> checked_;
  std::size_t bytes_remembered_ = 0;
  std::uint64_t moves_checked_ = 0;
  std::uint64_t next_pulse_ = kMovesPerPulse;
};

}  // namespace

Verification verify(const Position& start, const Strategy& strategy, const VerifierPulse& pulse) {
  return Verifier(start, strategy, pulse).run();
}

}  // namespace dolmen::gomoku
