#include "search/gomoku/proof/number_search.h"

#include <algorithm>

#include "engine/gomoku/moves.h"

namespace dolmen::gomoku {
namespace {

constexpr std::uint32_t kInfinite = ProofNumbers::kInfinite;

// An estimate never grows into a verdict.
std::uint32_t below_infinite(std::uint64_t number) {
  return static_cast<std::uint32_t>(std::min<std::uint64_t>(number, kInfinite - 1));
}

// A child keeps its turn until it is half as dear again as the next, so that the search does not
// swing between the two.
std::uint32_t threshold_above(std::uint32_t second_best) {
  return std::min(second_best + (second_best / 2) + 1, kInfinite);
}

// The first estimate for a move whose priority lies this far below the best.
std::int32_t cost_of_shortfall(std::int32_t shortfall) {
  constexpr std::int32_t kUnitsPerStep = Score::kUnitsPerLogit / 2;
  const std::int32_t steps = std::min(shortfall / kUnitsPerStep, 64);
  return 1 + (steps * steps / 2);
}

// A closed three that crosses another, or an open two, prepares a four-three.
bool may_threaten(const Board& board, Point move) {
  if (board.threat(move, board.to_move()) != Threat::kNone) return true;
  return std::ranges::any_of(kDirections, [&](Direction direction) {
    return board.shape(move, board.to_move(), direction) >= Shape::kOpenTwo;
  });
}

}  // namespace

Hash Question::key_for(Hash position) const {
  const int number = (2 * static_cast<int>(arsenal)) + static_cast<int>(attacker);
  return position ^ zobrist::key_number(~static_cast<std::uint64_t>(number + 1));
}

NumberSearch::NumberSearch(const Position& position, Question question, const Weights& weights,
                           NumberTable& table, NodeMeter& meter)
    : question_(question),
      board_(position),
      evaluator_(weights, board_),
      table_(&table),
      meter_(&meter),
      vcf_(board_, meter),
      children_(position.empty_count() + 1) {
  if (question.arsenal == Arsenal::kAllMoves) rows_.emplace(position, question.attacker);
}

NumberEntry NumberSearch::run() { return search({kInfinite, kInfinite}); }

// Returns once either number has reached its threshold.
NumberEntry NumberSearch::search(ProofNumbers thresholds) {
  const Hash key = question_.key_for(board_.hash());
  const std::optional<NumberEntry> known = table_->find(key);
  if (known && (known->numbers.has_succeeded() || known->numbers.has_failed())) return *known;

  const std::uint64_t visits_before = visits_++;
  const Pressure pressure = pressure_on_mover(board_);
  std::optional<NumberEntry> entry = settle(pressure, /*is_new=*/!known);
  if (!entry) {
    std::vector<Child>& children = children_[board_.ply()];
    list_children(pressure, children);
    entry = search_children(children, thresholds);
  }
  table_->store(key, *entry, visits_ - visits_before);
  return *entry;
}

std::optional<NumberEntry> NumberSearch::settle(Pressure pressure, bool is_new) {
  const NumberEntry attack_is_over = {attacker_moves() ? ProofNumbers::failure()
                                                       : ProofNumbers::success()};
  if (board_.empty_points().empty()) return attack_is_over;
  if (const std::optional<ForcedWin> win = find_static_win(board_)) {
    const bool is_by_fours = board_.threat(win->move, board_.to_move()) >= Threat::kFour;
    if (is_by_fours || question_.arsenal != Arsenal::kFours) {
      return NumberEntry{ProofNumbers::success(), win->move};
    }
  }
  if (rows_ && rows_->can_all_be_blocked(board_.to_move())) return attack_is_over;
  if (!attacker_moves()) {
    const bool is_free = question_.arsenal == Arsenal::kFours ? pressure != Pressure::kFour
                                                              : pressure == Pressure::kNone;
    if (is_free && !rows_) return attack_is_over;
  } else if (is_new && question_.arsenal != Arsenal::kFours) {
    // Not for fours alone: such a win may end in a double three.
    if (const auto win = vcf_.find_win()) return NumberEntry{ProofNumbers::success(), win->move};
  }
  return std::nullopt;
}

PointSet NumberSearch::moves_under(Pressure pressure) const {
  PointSet moves =
      pressure == Pressure::kNone ? board_.empty_points() : usual_moves(board_, pressure);
  if (!attacker_moves() || pressure == Pressure::kFour) return moves;
  if (question_.arsenal == Arsenal::kFours) return four_moves(board_);
  if (question_.arsenal == Arsenal::kThreats && pressure == Pressure::kNone) {
    moves = {};
    for (const Point move : nearby_moves(board_)) {
      if (may_threaten(board_, move)) moves.insert(move);
    }
  }
  return moves;
}

void NumberSearch::list_children(Pressure pressure, std::vector<Child>& children) {
  moves_.clear();
  for (const Point move : moves_under(pressure)) {
    if (board_.is_legal(move)) moves_.push_back(move);
  }
  estimate_costs(pressure);
  children.clear();
  for (std::size_t i = 0; i < moves_.size(); ++i) {
    const auto known = table_->find(question_.key_for(board_.hash_after(moves_[i])));
    const ProofNumbers guess = {.to_fail = static_cast<std::uint32_t>(costs_[i])};
    children.push_back({moves_[i], known ? known->numbers : guess});
  }
}

void NumberSearch::estimate_costs(Pressure pressure) {
  costs_.assign(moves_.size(), 0);
  if (rows_ && !attacker_moves()) {
    // The shortest way to a draw is to take the heaviest points.
    std::ranges::transform(moves_, costs_.begin(), [&](Point move) {
      return rows_->weight_at(move) * Score::kUnitsPerLogit;
    });
  } else if (moves_.size() > 1) {
    evaluator_.prioritise(board_, pressure, Care::kLookAhead, moves_, costs_);
  }
  const std::int32_t highest = costs_.empty() ? 0 : std::ranges::max(costs_);
  for (std::int32_t& cost : costs_) cost = cost_of_shortfall(highest - cost);
}

// The side to move succeeds if one child fails, and fails if all succeed. With no move it fails.
NumberEntry NumberSearch::search_children(std::span<Child> children, ProofNumbers thresholds) {
  for (;;) {
    Child* best = nullptr;
    std::uint32_t second_best = kInfinite;
    std::uint64_t sum = 0;
    for (Child& child : children) {
      sum += child.numbers.to_succeed;
      if (best == nullptr || child.numbers.to_fail < best->numbers.to_fail) {
        if (best != nullptr) second_best = best->numbers.to_fail;
        best = &child;
      } else {
        second_best = std::min(second_best, child.numbers.to_fail);
      }
    }
    if (sum == 0) return {ProofNumbers::failure()};
    if (best->numbers.has_failed()) return {ProofNumbers::success(), best->move};

    const ProofNumbers numbers = {best->numbers.to_fail, below_infinite(sum)};
    if (numbers.to_succeed >= thresholds.to_succeed || numbers.to_fail >= thresholds.to_fail ||
        meter_->is_stopped()) {
      return {numbers};
    }
    best->numbers = search_after(
        best->move,
        {.to_succeed =
             std::min(thresholds.to_fail - numbers.to_fail + best->numbers.to_succeed, kInfinite),
         .to_fail = std::min(thresholds.to_succeed, threshold_above(second_best))});
  }
}

ProofNumbers NumberSearch::search_after(Point move, ProofNumbers thresholds) {
  const Colour mover = board_.to_move();
  const ScopedMove played(board_, move);
  evaluator_.push(board_);
  if (rows_) rows_->play(move, mover);
  meter_->count();
  const ProofNumbers numbers = search(thresholds).numbers;
  if (rows_) rows_->undo(move, mover);
  evaluator_.pop();
  return numbers;
}

}  // namespace dolmen::gomoku
