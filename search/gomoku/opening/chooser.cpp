#include "search/gomoku/opening/chooser.h"

#include <cassert>
#include <random>
#include <utility>

#include "search/gomoku/analysis/lines.h"

namespace dolmen::gomoku {
namespace {

// Within this of even, neither colour is worth taking: the opponent may know their own opening
// better, so the choice goes back to them with two more stones.
constexpr Score kEvenMargin{25};
// The first two stones of an offer lie within this distance of the centre.
constexpr int kOfferRadius = 3;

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
  SearchResult for_white = allowance.search(position, {.parts = 2});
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
    decision = choose_colour(allowance.search(position, {}));
  }
  decision.search = allowance.with_totals(std::move(decision.search));
  return decision;
}

}  // namespace dolmen::gomoku
