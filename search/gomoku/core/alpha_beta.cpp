#include "search/gomoku/core/alpha_beta.h"

#include <algorithm>
#include <array>
#include <utility>

#include "absl/container/inlined_vector.h"
#include "engine/gomoku/moves.h"

namespace dolmen::gomoku {
namespace {

// How many of the moves that failed before a cut-off lose history merit.
constexpr int kMovesToBlame = 16;

// The kind of the first child. Later children are expected to refute their move.
NodeKind first_child_kind(NodeKind parent) {
  if (parent == NodeKind::kPrincipal) return parent;
  return parent == NodeKind::kCut ? NodeKind::kAll : NodeKind::kCut;
}

// The score of a move that the picker leaves out, or of having no legal move.
Score score_of_no_defence(const Node& node) {
  return Score::loss_in(node.ply + plies_to_lose_under(node.pressure));
}

// A search that went the other way knows better than the evaluation.
Score overruled(Score evaluation, const HashEntry& entry) {
  const Bound useless = entry.score > evaluation ? Bound::kUpper : Bound::kLower;
  return entry.score.is_decided() || entry.bound == useless ? evaluation : entry.score;
}

Bound bound_of(const Node& node) {
  if (node.best_score >= node.window.beta) return Bound::kLower;
  return node.best_move.is_none() ? Bound::kUpper : Bound::kExact;
}

}  // namespace

AlphaBeta::AlphaBeta(const Position& position, const Weights& weights, const Parameters& parameters,
                     Knowledge knowledge, NodeMeter& meter)
    : parameters_(parameters),
      board_(position),
      evaluator_(weights, board_),
      table_(knowledge.table),
      meter_(&meter),
      vcf_(board_, meter, parameters_),
      experience_(knowledge.experience),
      whereabouts_(knowledge.whereabouts) {
  frames_.reserve(kMaxPly + 1);
  frames_.emplace_back().evaluation = evaluate();
}

Score AlphaBeta::evaluate() {
  const Score evaluation = evaluator_.evaluate(board_);
  if (const auto& show = meter_->limits().on_evaluation) show(board_, evaluation);
  return damped(evaluation, parameters_);
}

Score AlphaBeta::corrected_evaluation(const Node& node) {
  return evaluate() + experience_->corrections.of(board_, node.pressure, parameters_);
}

// A side that passes over a five still threatens it, so no threat of the opponent's forces
// anything.
Pressure AlphaBeta::root_pressure() const {
  return board_.has(Threat::kFive, board_.to_move()) ? Pressure::kNone : pressure_on_mover(board_);
}

RootMoves AlphaBeta::root_moves() {
  const std::optional<HashEntry> entry = table_->probe(board_.hash());
  MovePicker picker = picker_for({.depth = parameters_.look_ahead_depth,
                                  .pressure = root_pressure(),
                                  .hash_move = entry ? entry->move : Point()});
  std::vector<Candidate> moves;
  const auto take_all = [&] {
    for (Candidate next = picker.next(); !next.move.is_none(); next = picker.next()) {
      moves.push_back(next);
    }
  };
  take_all();
  const auto usual_count = static_cast<int>(moves.size());
  if (picker.widen()) take_all();
  return {std::move(moves), usual_count};
}

std::optional<ForcedWin> AlphaBeta::known_win() {
  if (const auto win = find_static_win(board_)) return win;
  const std::optional<HashEntry> entry = table_->probe(board_.hash());
  if (entry && entry->proves_win() && !entry->move.is_none()) {
    return ForcedWin{entry->move, entry->score.plies_to_end()};
  }
  // The table does not hold the wins by fours at the ends of a proof.
  return vcf_.find_win_thoroughly();
}

Score AlphaBeta::search(Window window, Depth depth, NodeKind kind) {
  Node node = {.window = window, .depth = depth, .kind = kind, .ply = board_.ply()};
  if (node.ply == std::ssize(frames_)) frames_.emplace_back();
  frames_[node.ply].line.clear();
  longest_line_ = std::max(longest_line_, node.ply);

  counts_.add(Event::kVisit);
  if (const auto score = settle_by_rules(node)) return settled(Event::kEndByRule, *score);
  if (node.ply == kMaxPly) return evaluate();
  if (is_at_horizon(node, parameters_)) {
    return settled(Event::kHorizon, settle_at_horizon(node, corrected_evaluation(node)));
  }

  const std::optional<HashEntry> entry = table_->probe(board_.hash());
  counts_.add(Event::kHashProbe);
  if (entry) {
    counts_.add(Event::kHashHit);
    if (const auto score = settle_by_table(node, *entry)) {
      return settled(Event::kHashCutOff, *score);
    }
  }
  if (const auto score = settle_by_evaluation(node, entry)) return *score;
  if (entry) {
    node.hash_move = entry->move;
    if (const auto score = settle_by_other_moves(node, *entry)) return *score;
  } else if (node.pressure != Pressure::kFour && node.depth >= parameters_.early_fours_depth) {
    if (const auto score = settle_by_fours(node)) return settled(Event::kEarlyWin, *score);
  }
  const Depth novelty = reduction_for_novelty(node, parameters_);
  counts_.add_if(novelty > Depth(), Event::kNovelty);
  node.depth -= novelty;
  return search_moves(node);
}

std::optional<Score> AlphaBeta::settle_by_rules(Node& node) {
  if (board_.empty_points().empty()) return Score::draw();
  if (const auto win = find_static_win(board_)) return score_of_win(node, *win);
  node.pressure = pressure_on_mover(board_);

  // With no five to make, a win takes three plies and a loss two. A faster end may be known.
  const Score at_best = Score::win_in(node.ply + 3);
  const Score at_worst = Score::loss_in(node.ply + 2);
  if (at_best <= node.window.alpha) return node.window.alpha;
  if (at_worst >= node.window.beta) return at_worst;
  return std::nullopt;
}

Score AlphaBeta::settle_at_horizon(const Node& node, Score evaluation) {
  if (evaluation >= node.window.beta) return tempered(node, evaluation, parameters_);
  return settle_by_fours(node).value_or(evaluation);
}

std::optional<Score> AlphaBeta::settle_by_fours(const Node& node) {
  const std::optional<ForcedWin> win = vcf_.find_win();
  counts_.add(Event::kSearchByFours);
  if (!win) return std::nullopt;
  return settled(Event::kWinByFours, score_of_win(node, *win));
}

// A proof holds at any depth. A guess does not cut the principal variation short.
std::optional<Score> AlphaBeta::settle_by_table(const Node& node, const HashEntry& entry) const {
  const Score score = entry.score.seen_from_later(-node.ply);
  const bool is_trusted =
      !node.is_principal() && entry.depth + parameters_.hash_depth_slack >= node.depth;
  const bool fails_high =
      score >= node.window.beta && entry.bound != Bound::kUpper && (is_trusted || score.is_win());
  const bool fails_low =
      score <= node.window.alpha && entry.bound != Bound::kLower && (is_trusted || score.is_loss());
  return fails_high || fails_low ? std::optional(score) : std::nullopt;
}

std::optional<Score> AlphaBeta::settle_by_evaluation(Node& node,
                                                     const std::optional<HashEntry>& entry) {
  const Score before = node.ply >= 2 ? frames_[node.ply - 2].evaluation : -frames_[0].evaluation;
  Score& evaluation = frames_[node.ply].evaluation;
  evaluation = node.pressure == Pressure::kFour ? before : corrected_evaluation(node);
  if (node.pressure == Pressure::kFour) return std::nullopt;
  node.is_improving = evaluation > before;
  const Frame& parent = frames_[node.ply - 1];
  node.depth += relief_in_hindsight(parent.reduction, parent.evaluation + evaluation, parameters_);

  node.estimate = entry ? overruled(evaluation, *entry) : evaluation;
  if (is_futile_to_oppose(node, parameters_)) {
    return settled(Event::kFutility, tempered(node, node.estimate, parameters_));
  }
  if (is_hopeless(node, parameters_)) {
    return settled(Event::kRazoring, settle_at_horizon(node, node.estimate));
  }
  return std::nullopt;
}

// Searches the other moves less deeply. If none comes near the hash move, that move is singular.
// If one beats beta as well, so will the node.
std::optional<Score> AlphaBeta::settle_by_other_moves(Node& node, const HashEntry& entry) {
  const std::optional<Score> bar = bar_for_singularity(node, entry, parameters_);
  if (!bar) return std::nullopt;
  Node others = {.window = {*bar - Score(1), *bar},
                 .depth = Depth::from_units(node.depth.units() / 2),
                 .kind = NodeKind::kAll,
                 .ply = node.ply,
                 .pressure = node.pressure,
                 .excluded_move = entry.move,
                 .estimate = node.estimate,
                 .is_improving = node.is_improving};
  counts_.add(Event::kSingularTest);
  node.hash_move_is_singular =
      counts_.add_if(search_moves(others) < *bar, Event::kSingularExtension);
  const bool fails_high = !node.hash_move_is_singular && *bar >= node.window.beta;
  return counts_.add_if(fails_high && !node.is_principal(), Event::kMultiCut) ? bar : std::nullopt;
}

Score AlphaBeta::search_moves(Node& node) {
  node.best_score = score_of_no_defence(node);
  MovePicker picker = picker_for(node);
  std::array<Point, kMovesToBlame> tried;
  // Each with the number of moves that came before it.
  absl::InlinedVector<std::pair<Candidate, int>, 4> left_for_later;
  counts_.add(Event::kMoveLoop);
  const auto goes_on = [&] { return node.best_score < node.window.beta && !meter_->is_stopped(); };
  while (goes_on()) {
    if (counts_.add_if(has_tried_enough(node, parameters_), Event::kCountPruning)) break;
    Candidate next = picker.next();
    // A loss is proved only when the far side of the board holds no defence either.
    if (next.move.is_none() && node.best_score.is_loss() && picker.widen()) next = picker.next();
    if (next.move.is_none()) break;
    const bool is_pruned = is_too_unlikely(node, next.shortfall, parameters_);
    if (counts_.add_if(is_pruned, Event::kPriorityPruning)) break;
    if (next.move == node.excluded_move) continue;

    if (node.moves_tried < kMovesToBlame) tried[node.moves_tried] = next.move;
    if (is_left_for_later(node, next.move)) {
      left_for_later.emplace_back(next, node.moves_tried++);
    } else {
      try_move(node, next);
    }
  }
  for (const auto& [candidate, rank] : left_for_later) {
    if (!goes_on()) break;
    node.moves_tried = rank;
    try_move(node, candidate);
  }
  if (meter_->is_stopped()) return Score::draw();
  if (counts_.add_if(node.best_score >= node.window.beta, Event::kCutOff)) {
    counts_.add_if(node.moves_tried == 1, Event::kFirstMoveCutOff);
  }
  if (node.excluded_move.is_none()) {
    learn(node, std::span(tried).first(std::clamp(node.moves_tried - 1, 0, kMovesToBlame)));
  }
  return node.best_score;
}

void AlphaBeta::learn(const Node& node, std::span<const Point> earlier_moves) {
  const Bound bound = bound_of(node);
  table_->store(board_.hash(), {.move = node.best_move,
                                .score = node.best_score.seen_from_later(node.ply),
                                .depth = node.depth,
                                .bound = bound});
  if (node.pressure == Pressure::kFour) return;

  const Score error = node.best_score - frames_[node.ply].evaluation;
  if (bound != (error > Score() ? Bound::kUpper : Bound::kLower)) {
    experience_->corrections.learn(board_, node.pressure, error, node.depth);
  }
  // Where the first move sufficed, the order was right, and there is nothing to learn.
  if (bound == Bound::kLower && !node.best_move.is_none() && !earlier_moves.empty()) {
    experience_->history.learn(board_, node.best_move, earlier_moves, node.depth, parameters_);
  }
}

bool AlphaBeta::try_move(Node& node, Candidate candidate) {
  const Point move = candidate.move;
  const Score score = score_of_move(node, candidate);
  if (meter_->is_stopped()) return false;

  ++node.moves_tried;
  node.best_score = std::max(node.best_score, score);
  if (score <= node.window.alpha) return false;
  node.window.alpha = score;
  node.best_move = move;
  if (node.is_principal()) {
    std::vector<Point>& line = frames_[node.ply].line;
    const std::vector<Point>& rest = frames_[node.ply + 1].line;
    line.assign(1, move);
    line.insert(line.end(), rest.begin(), rest.end());
  }
  return true;
}

// The first move is searched in full. Each later one must first beat alpha in cheaper searches.
Score AlphaBeta::score_of_move(const Node& node, Candidate candidate) {
  const Threat threat = board_.threat(candidate.move, board_.to_move());
  const Depth depth = node.depth - move_cost(node, threat, parameters_);
  const Depth reduced = depth - reduction(node, threat, candidate.shortfall, parameters_);
  const Window scout = node.window.null().for_opponent();

  if (!reduced.is_spent()) table_->prefetch(board_.hash_after(candidate.move));
  const ScopedMove played(board_, candidate.move);
  const Whereabouts::Visit visit(whereabouts_at(node), board_.hash());
  evaluator_.push(board_);
  meter_->count();
  counts_.add(Event::kMove);

  Score score = Score::infinity();
  const auto is_promising = [&] { return score > node.window.alpha && !meter_->is_stopped(); };
  if (reduced < depth && !depth.is_spent()) {
    frames_[node.ply].reduction = depth - reduced;
    score = -search(scout, reduced, NodeKind::kCut);
    frames_[node.ply].reduction = {};
    counts_.add(Event::kReduction);
    counts_.add_if(is_promising(), Event::kReductionUndone);
  }
  if (is_promising() && node.is_principal() && node.moves_tried > 0) {
    score = -search(scout, depth, NodeKind::kCut);
  }
  if (is_promising()) {
    score = -search(node.window.for_opponent(), depth, first_child_kind(node.kind));
  }
  evaluator_.pop();
  return score;
}

Score AlphaBeta::score_of_win(const Node& node, const ForcedWin& win) {
  if (node.is_principal()) frames_[node.ply].line.assign(1, win.move);
  longest_line_ = std::max(longest_line_, node.ply + win.plies);
  return Score::win_in(node.ply + win.plies);
}

// Near the horizon, telling the others costs more than the work that it saves.
Whereabouts* AlphaBeta::whereabouts_at(const Node& node) const {
  return node.depth >= parameters_.teamwork_depth ? whereabouts_ : nullptr;
}

// By then, the thread that is there now will have put its result in the table. The first move is
// never put off, since it sets the bound for the rest.
bool AlphaBeta::is_left_for_later(const Node& node, Point move) const {
  const Whereabouts* whereabouts = whereabouts_at(node);
  return whereabouts != nullptr && node.moves_tried > 0 &&
         whereabouts->is_visited(board_.hash_after(move));
}

MovePicker AlphaBeta::picker_for(const Node& node) {
  return {board_,
          {&evaluator_, &experience_->history, care_for(node, parameters_)},
          frames_[node.ply].buffer,
          node.pressure,
          node.hash_move};
}

}  // namespace dolmen::gomoku
