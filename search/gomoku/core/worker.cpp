#include "search/gomoku/core/worker.h"

#include <algorithm>
#include <cassert>

#include "engine/gomoku/moves.h"
#include "search/gomoku/core/damping.h"
#include "search/gomoku/core/parameters.h"
#include "search/gomoku/time/pacer.h"

namespace dolmen::gomoku {
namespace {

// With no defence left: stand in the way of one threat if that is legal, in case the opponent
// misses the other.
Point last_stand(const Board& board, const PointSet& barred) {
  const Colour attacker = opposite(board.to_move());
  for (const PointSet* points :
       {&board.points_with(Threat::kFive, attacker),
        &board.points_with(Threat::kOpenFour, attacker),
        &board.points_with(Threat::kFourThree, attacker), &board.empty_points()}) {
    const auto legal = std::ranges::find_if(
        *points, [&](Point p) { return board.is_legal(p) && !barred.contains(p); });
    if (legal != PointSet::end()) return *legal;
  }
  return board.empty_points().first();
}

RootMoves without(RootMoves root, const PointSet& barred) {
  const auto is_barred = [&](Candidate candidate) { return barred.contains(candidate.move); };
  root.usual_count -= static_cast<int>(
      std::count_if(root.moves.begin(), root.moves.begin() + root.usual_count, is_barred));
  std::erase_if(root.moves, is_barred);
  if (root.usual_count == 0) root.usual_count = static_cast<int>(root.moves.size());
  return root;
}

Score bound_above(Score score, Score margin) {
  const bool is_open = score.is_decided() || margin > parameters::kMaxAspirationMargin;
  return is_open ? Score::infinity() : score + margin;
}

}  // namespace

Worker::Worker(int number, const Position& position, const Weights& weights, HashTable& table,
               Supervisor& supervisor)
    : number_(number),
      supervisor_(&supervisor),
      meter_(supervisor, number == 0),
      alpha_beta_(position, weights, table, meter_),
      root_moves_(without(alpha_beta_.root_moves(), supervisor.limits().barred)) {}

std::optional<SearchResult> Worker::obvious_result() {
  const Board& board = alpha_beta_.board();
  const Limits& limits = supervisor_->limits();
  for (const Point five : board.points_with(Threat::kFive, board.to_move())) {
    if (!limits.barred.contains(five)) return result_without_search(five, Score::win_in(1));
  }
  // A win in five is left to the search, which may know a faster one.
  if (const auto win = find_static_win(board);
      win && win->plies <= 3 && !limits.barred.contains(win->move)) {
    return result_without_search(win->move, Score::win_in(win->plies));
  }
  if (root_moves_.moves.empty()) {
    const int plies = plies_to_lose_under(pressure_on_mover(board));
    return result_without_search(last_stand(board, limits.barred), Score::loss_in(plies));
  }
  const Point centre = board.size().centre();
  if (limits.purpose == Purpose::kPlay && board.stones().empty() && board.is_legal(centre) &&
      !limits.barred.contains(centre)) {
    return result_without_search(centre, alpha_beta_.evaluate());
  }
  return std::nullopt;
}

SearchResult Worker::deepen(const ProgressCallback& on_iteration) {
  const Limits& limits = supervisor_->limits();
  best_.line = {root_moves_.moves.front().move};
  best_.score = alpha_beta_.evaluate();
  if (const auto win = alpha_beta_.known_win(); win && !limits.barred.contains(win->move)) {
    best_.line = {win->move};
    best_.score = Score::win_in(win->plies);
    bring_to_front(win->move);
  }

  Pacer pacer(limits.time, limits.purpose == Purpose::kPlay && root_moves_.moves.size() == 1);
  const int last_depth = std::min(limits.depth.value_or(kMaxDepth), kMaxDepth);
  // Every other helper starts a ply deeper, so that the threads fill the table for each other.
  for (int depth = 1 + (number_ % 2); depth <= last_depth; ++depth) {
    search_with_aspiration(depth);
    if (meter_.is_stopped()) break;
    best_.depth = depth;
    if (number_ != 0) continue;

    const SearchResult result = result_so_far();
    if (on_iteration) on_iteration(result);
    if (limits.purpose == Purpose::kProof && result.score.is_decided()) break;
    if (pacer.is_enough(result)) break;
  }
  return result_so_far();
}

void Worker::search_with_aspiration(int depth) {
  const Score expected = best_.score;
  Score margin = parameters::kAspirationMargin;
  Window window;
  if (expected.is_win()) {
    // The win is proved, so a slower one is of no interest.
    window.alpha = expected.seen_from_later(-1);
  } else if (depth >= parameters::kFirstAspirationDepth) {
    window = {-bound_above(-expected, margin), bound_above(expected, margin)};
  }

  for (;;) {
    const Score score = search_root(window, depth);
    if (meter_.is_stopped() || best_.score.is_win()) return;
    margin = margin * 2;
    if (score <= window.alpha) {
      window.alpha = -bound_above(-score, margin);
    } else if (score >= window.beta) {
      window.beta = bound_above(score, margin);
    } else {
      return;
    }
  }
}

Score Worker::search_root(Window window, int depth) {
  Node root = {.window = window,
               .depth = Depth::plies(depth),
               .pressure = pressure_on_mover(alpha_beta_.board())};
  for (int i = 0; i < std::ssize(root_moves_.moves) && root.best_score < window.beta; ++i) {
    const bool is_remote = i >= root_moves_.usual_count;
    if (is_remote && !root.best_score.is_loss()) break;
    if (alpha_beta_.try_move(root, root_moves_.moves[i])) {
      adopt(root.best_move, root.best_score, depth);
    }
    if (meter_.is_stopped()) return root.best_score;
  }
  if (root.best_score.is_loss() && !root.best_move.is_none()) best_.score = root.best_score;
  return root.best_score;
}

// A move that loses is adopted only for want of a better one, and its score only once every move
// has been seen to lose.
void Worker::adopt(Point move, Score score, int depth) {
  bring_to_front(move);
  const auto line = alpha_beta_.principal_variation();
  best_.line.assign(line.begin(), line.end());
  if (score.is_loss()) return;
  best_.score = score;
  best_.depth = depth;
}

void Worker::bring_to_front(Point move) {
  std::vector<Candidate>& moves = root_moves_.moves;
  const auto place = std::ranges::find(moves, move, &Candidate::move);
  assert(place != moves.end());
  if (place - moves.begin() >= root_moves_.usual_count) ++root_moves_.usual_count;
  place->shortfall = {};
  std::rotate(moves.begin(), place, place + 1);
}

SearchResult Worker::result_so_far() {
  meter_.report();
  best_.longest_line = std::max(alpha_beta_.longest_line(), best_.depth);
  best_.nodes = supervisor_->nodes();
  best_.elapsed = supervisor_->elapsed();
  SearchResult result = best_;
  result.score = undamped(best_.score);
  return result;
}

SearchResult Worker::result_without_search(Point move, Score score) {
  best_.line = {move};
  best_.score = score;
  return result_so_far();
}

}  // namespace dolmen::gomoku
