#include "search/gomoku/swap2.h"

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <iterator>
#include <random>
#include <utility>

#include "engine/gomoku/board.h"

namespace dolmen::gomoku {
namespace {

// Within this of even, neither colour is worth taking: the opponent may know their own opening
// better, so the choice goes back to them with two more stones.
constexpr Score kEvenMargin{25};
// Offers are compared in rounds. Each keeps this fraction of them, and searches those deeper.
constexpr std::size_t kSurvivorDivisor = 4;
constexpr int kRounds = 4;
// The first two stones of an offer lie within this distance of the centre.
constexpr int kOfferRadius = 3;

// Runs several searches within the limits of one move.
class Allowance {
 public:
  Allowance(Searcher& searcher, const Limits& limits) : searcher_(&searcher), limits_(&limits) {}

  // Searches with one `parts`-th of what is left.
  SearchResult search(const Position& position, int parts) {
    Limits share = *limits_;
    share.start = searcher_->clock().now();
    if (share.time) {
      const Duration time = std::max(time_left(), Duration::zero()) / parts;
      share.time = TimeBudget{.target = time, .maximum = time};
    }
    if (share.nodes) share.nodes = (*share.nodes - std::min(*share.nodes, nodes_)) / parts;
    SearchResult result = searcher_->search(position, share);
    nodes_ += result.nodes;
    return result;
  }

  bool is_spent() const {
    return (limits_->time && time_left() <= Duration::zero()) ||
           (limits_->nodes && nodes_ >= *limits_->nodes) ||
           (limits_->is_interrupted && limits_->is_interrupted());
  }

  SearchResult with_totals(SearchResult result) const {
    result.nodes = nodes_;
    result.elapsed = elapsed();
    return result;
  }

 private:
  Duration elapsed() const { return searcher_->clock().now() - limits_->start; }
  Duration time_left() const { return limits_->time.value_or(TimeBudget{}).target - elapsed(); }

  Searcher* searcher_;
  const Limits* limits_;
  std::uint64_t nodes_ = 0;
};

// Turns the result for the position after `move` into one for the position before it.
SearchResult preceded_by(Point move, SearchResult result) {
  result.line.insert(result.line.begin(), move);
  result.score = (-result.score).seen_from_later(-1);
  return result;
}

// The move after which the game is most nearly even. One stone close to the others usually
// favours its owner, so every point of the board is considered.
SearchResult most_even_move(Allowance& allowance, const Position& position) {
  const Board board(position);
  std::vector<Point> moves;
  std::ranges::copy_if(board.empty_points(), std::back_inserter(moves),
                       [&](Point move) { return board.is_legal(move); });

  std::vector<SearchResult> ranked;
  for (int rounds_left = kRounds; rounds_left > 0; --rounds_left) {
    std::vector<SearchResult> round;
    for (const Point move : moves) {
      if (allowance.is_spent() && !(round.empty() && ranked.empty())) break;
      const auto searches_left = (moves.size() * rounds_left) - round.size();
      round.push_back(preceded_by(
          move, allowance.search(position.after(move), static_cast<int>(searches_left))));
    }
    if (round.empty()) break;

    ranked = std::move(round);
    std::ranges::stable_sort(ranked, {}, [](const auto& r) { return r.score.magnitude(); });
    moves.resize((ranked.size() + kSurvivorDivisor - 1) / kSurvivorDivisor);
    for (std::size_t i = 0; i < moves.size(); ++i) moves[i] = ranked[i].move();
  }
  return ranked.front();
}

Point random_central_point(const Position& position, std::mt19937_64& random) {
  std::vector<Point> points = position.size().points();
  std::erase_if(points, [&](Point point) {
    return position.at(point) != Cell::kEmpty ||
           distance(point, position.size().centre()) > kOfferRadius;
  });
  return points[random() % points.size()];
}

Swap2Decision with_stones(SearchResult search, int count) {
  std::vector<Point> stones(search.line.begin(), search.line.begin() + count);
  return {std::move(stones), std::move(search)};
}

Swap2Decision offer_three(Allowance& allowance, const Position& empty, std::uint64_t seed) {
  std::mt19937_64 random(seed);
  const Point first = random_central_point(empty, random);
  const Point second = random_central_point(empty.after(first), random);
  const SearchResult third = most_even_move(allowance, empty.after(first).after(second));
  return with_stones(preceded_by(first, preceded_by(second, third)), 3);
}

Swap2Decision choose_colour(SearchResult for_white) {
  const int stones = for_white.score < Score::draw() ? 0 : 1;
  return with_stones(std::move(for_white), stones);
}

Swap2Decision answer_three(Allowance& allowance, const Position& position) {
  SearchResult for_white = allowance.search(position, 2);
  if (for_white.score.magnitude() > kEvenMargin) return choose_colour(std::move(for_white));
  const Point fourth = for_white.move();
  return with_stones(preceded_by(fourth, most_even_move(allowance, position.after(fourth))), 2);
}

}  // namespace

Swap2Decision decide_swap2(Searcher& searcher, const Position& position, const Limits& limits,
                           std::uint64_t seed) {
  const int stones = position.size().area() - position.empty_count();
  assert(stones == 0 || stones == 3 || stones == 5);

  Allowance allowance(searcher, limits);
  Swap2Decision decision;
  if (stones == 0) {
    decision = offer_three(allowance, position, seed);
  } else if (stones == 3) {
    decision = answer_three(allowance, position);
  } else {
    decision = choose_colour(allowance.search(position, 1));
  }
  decision.search = allowance.with_totals(std::move(decision.search));
  return decision;
}

}  // namespace dolmen::gomoku
