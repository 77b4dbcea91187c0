#include "search/gomoku/analysis/analyst.h"

#include <algorithm>
#include <chrono>

#include "engine/status.h"
#include "search/gomoku/analysis/lines.h"

namespace dolmen::gomoku {
namespace {

constexpr Duration kUsualAnalysisTime = std::chrono::seconds(3);
constexpr Duration kUsualReviewTime = std::chrono::milliseconds(300);
constexpr Duration kUsualSolvingTime = std::chrono::seconds(60);

constexpr double kMistakeLoss = 0.15;
constexpr double kBlunderLoss = 0.3;
// A move that may throw a proved win away gets this many more searches to show that it does not.
constexpr int kSecondLooks = 4;

absl::Status check_is_undecided(const Position& position) {
  if (!referee::winner(position)) return absl::OkStatus();
  return absl::InvalidArgumentError("the game is over: a winning row is on the board");
}

absl::Status check_has_a_move(const Position& position) {
  RETURN_IF_ERROR(check_is_undecided(position));
  if (position.empty_count() > 0) return absl::OkStatus();
  return absl::InvalidArgumentError("the board is full, so there is no move");
}

absl::Status check_is_legal(const Position& position, Point move) {
  if (move == kPass) return absl::OkStatus();
  const referee::Verdict verdict = referee::judge(position, move);
  if (verdict == referee::Verdict::kOccupied) {
    return absl::InvalidArgumentError("the move to look at is on an occupied point");
  }
  if (verdict != referee::Verdict::kForbidden) return absl::OkStatus();
  return absl::InvalidArgumentError("the move to look at is forbidden");
}

// `reply` is the best one, if that has been searched for. Each search gets the whole of `limits`.
ReviewedMove review_move(Searcher& searcher, const Position& position, Point move,
                         const SearchResult* reply, Limits limits) {
  const auto search = [&](const Position& from) {
    limits.start = searcher.clock().now();
    return searcher.search(from, limits);
  };
  const auto score_move = [&](const SearchResult* known_reply) {
    if (const std::optional<SearchResult> end = result_if_final(position, move)) return *end;
    return preceded_by(move, known_reply != nullptr ? *known_reply : search(position.after(move)));
  };

  SearchResult played = score_move(reply);
  SearchResult best = search(position);
  const bool was_best = best.move() == move;
  for (int look = 0; look < kSecondLooks && !was_best; ++look) {
    if (!best.score.is_win() || played.score.is_decided()) break;
    played = score_move(nullptr);
  }
  if (was_best && !played.score.is_decided()) played = best;
  // A move that has been proved to lose is not the best, unless all do.
  if (was_best && played.score.is_loss() && !best.score.is_loss()) {
    limits.barred.insert(move);
    if (!allowed_moves(position, limits).empty()) best = search(position);
  }
  if (best.move() == move || played.score >= best.score) best = played;
  best.line = played_out(searcher, position, best);
  return {position.to_move(), played, best};
}

}  // namespace

Limits Effort::limits(const Clock& clock, Duration usual_time) const {
  Limits limits = {
      .start = clock.now(), .depth = depth, .nodes = nodes, .is_interrupted = is_cancelled};
  if (time || (!depth && !nodes)) {
    limits.time = TimeBudget{time.value_or(usual_time), time.value_or(usual_time)};
  }
  return limits;
}

Flaw ReviewedMove::flaw() const {
  if (best.score.is_win() && !played.score.is_win()) return Flaw::kMissedWin;
  if (loss() >= kBlunderLoss) return Flaw::kBlunder;
  return loss() >= kMistakeLoss ? Flaw::kMistake : Flaw::kNone;
}

int Review::count(Colour mover, Flaw flaw) const {
  return static_cast<int>(std::ranges::count_if(
      moves, [&](const ReviewedMove& move) { return move.mover == mover && move.flaw() == flaw; }));
}

double Review::mean_loss(Colour mover) const {
  double loss = 0;
  for (const ReviewedMove& move : moves) loss += move.mover == mover ? move.loss() : 0;
  const auto own = static_cast<double>(std::ranges::count(moves, mover, &ReviewedMove::mover));
  return loss / std::max(own, 1.0);
}

absl::StatusOr<Analysis> Analyst::analyze(const Position& position, const AnalysisRequest& request,
                                          const Effort& effort,
                                          const Listener<Analysis>& on_depth) {
  RETURN_IF_ERROR(check_has_a_move(position));
  if (request.move) RETURN_IF_ERROR(check_is_legal(position, *request.move));

  searcher_.set_resources(effort.resources());
  const auto limits = [&] {
    Limits share = effort.limits(searcher_.clock(), kUsualAnalysisTime);
    if (share.time && request.move) share.time = {share.time->target / 2, share.time->maximum / 2};
    return share;
  };
  Analysis analysis = {position};
  if (request.wants_heat_map) analysis.heat_map = heat_map(position);
  const auto report = [&](std::span<const SearchResult> lines) {
    analysis.lines.assign(lines.begin(), lines.end());
    if (on_depth) on_depth(analysis);
  };
  analysis.lines = best_lines(searcher_, position, limits(), {request.lines}, {report});
  if (request.move) {
    analysis.asked = score_moves(searcher_, position, limits(), {&*request.move, 1}).front();
    analysis.asked->line = played_out(searcher_, position, *analysis.asked);
  }
  for (SearchResult& line : analysis.lines) line.line = played_out(searcher_, position, line);
  return analysis;
}

std::vector<MoveWeight> Analyst::heat_map(const Position& position) const {
  return weigh_moves(position, searcher_.weights().of(position.rule()));
}

absl::StatusOr<StaticEvaluation> Analyst::evaluate(const Position& position) const {
  RETURN_IF_ERROR(check_has_a_move(position));
  const Board board(position);
  const Score score = Evaluator(searcher_.weights().of(position.rule()), board).evaluate(board);
  return StaticEvaluation{position, score, heat_map(position)};
}

// From the last move back, so that each search finds in the hash table what happened later.
absl::StatusOr<Review> Analyst::review(const Game& game, const Effort& effort,
                                       const Listener<int>& on_moves_done) {
  if (game.length() == 0) return absl::InvalidArgumentError("the game has no moves");
  const std::optional<Finish> end = game.finish();
  if (end && end->length < game.length()) {
    return absl::InvalidArgumentError("moves follow the end of the game");
  }

  searcher_.set_resources(effort.resources());
  Limits limits = effort.limits(searcher_.clock(), kUsualReviewTime);
  limits.purpose = Purpose::kAnalysis;
  std::vector<ReviewedMove> moves(game.length());
  const SearchResult* reply = nullptr;
  for (int i = game.length() - 1; i >= 0; --i) {
    moves[i] = review_move(searcher_, game.position_after(i), game.moves()[i], reply, limits);
    if (effort.is_cancelled()) return absl::CancelledError("the review was cancelled");
    reply = &moves[i].best;
    if (on_moves_done) on_moves_done(game.length() - i);
  }
  moves.back().is_forbidden = end && end->verdict == referee::Verdict::kForbidden;
  return Review{std::move(moves)};
}

absl::StatusOr<Solution> Analyst::solve(const Position& position, const SolverOptions& options,
                                        const Effort& effort,
                                        const Listener<Duration>& on_elapsed) {
  RETURN_IF_ERROR(check_is_undecided(position));
  searcher_.set_resources(effort.resources());
  Limits limits = effort.limits(searcher_.clock(), kUsualSolvingTime);
  limits.is_interrupted = [&, start = limits.start] {
    if (on_elapsed) on_elapsed(searcher_.clock().now() - start);
    return effort.is_cancelled();
  };
  return gomoku::solve(searcher_, position, limits, options);
}

absl::StatusOr<ProofCheck> Analyst::verify(const Proof& proof, const Effort& effort,
                                           const Listener<std::uint64_t>& on_moves_checked) const {
  const TimePoint start = searcher_.clock().now();
  ProofCheck check = {proof.start, proof.claim()};
  const auto goes_on = [&](std::uint64_t moves) {
    if (on_moves_checked) on_moves_checked(check.moves_checked + moves);
    const bool is_late = effort.time && searcher_.clock().now() - start >= *effort.time;
    return !is_late && !effort.is_cancelled();
  };
  for (const Strategy& strategy : proof.strategies) {
    const auto [gap, moves_checked] = gomoku::verify(proof.start, strategy, goes_on);
    check.moves_checked += moves_checked;
    check.prover = strategy.prover;
    check.gap = gap;
    if (gap) break;
  }
  if (!check.gap || check.gap->cause != Gap::Cause::kInterrupted) return check;
  return effort.is_cancelled()
             ? absl::CancelledError("the check was cancelled")
             : absl::DeadlineExceededError("time ran out before the proof was checked");
}

}  // namespace dolmen::gomoku
