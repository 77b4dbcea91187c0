#include "search/gomoku/opening/chooser.h"

#include <random>

#include "search/gomoku/analysis/lines.h"

namespace dolmen::gomoku {
namespace {

// Within this of even, neither colour is worth taking: the opponent may know their own opening
// better, so the choice goes back to them if the rule allows it.
constexpr Score kEvenMargin{25};
// The random stones of an offer lie within this distance of the centre.
constexpr int kOfferRadius = 3;

// All stones but the last are random, and that one makes the game even.
SearchResult even_offer(Allowance& allowance, const Position& position, int stones,
                        std::mt19937_64& random) {
  if (stones == 1) return most_even_move(allowance, position);
  std::vector<Point> points = position.size().points();
  std::erase_if(points, [&](Point point) {
    return position.at(point) != Cell::kEmpty ||
           distance(point, position.size().centre()) > kOfferRadius;
  });
  const Point stone = points[random() % points.size()];
  return preceded_by(stone, even_offer(allowance, position.after(stone), stones - 1, random));
}

OpeningChoice choose_option(Allowance& allowance, const Position& position,
                            const OpeningRule& opening, std::mt19937_64& random) {
  const auto offer = opening.option_taking(std::nullopt);
  if (offer && opening.options().size() == 1) {
    return {*offer, even_offer(allowance, position, offer->stones, random)};
  }
  const SearchResult best = allowance.search(position, {.parts = offer ? 2 : 1});
  if (offer && best.score.magnitude() <= kEvenMargin) {
    const Position next = position.after(best.move());
    return {*offer,
            preceded_by(best.move(), even_offer(allowance, next, offer->stones - 1, random))};
  }
  const Colour mover = position.to_move();
  return {*opening.option_taking(best.score < Score::draw() ? opposite(mover) : mover), best};
}

}  // namespace

OpeningChoice choose_opening(Searcher& searcher, const Position& position,
                             const OpeningRule& opening, const Limits& limits, std::uint64_t seed) {
  Allowance allowance(searcher, limits);
  std::mt19937_64 random(seed);
  const auto [option, search] = choose_option(allowance, position, opening, random);
  return {option, allowance.with_totals(search)};
}

}  // namespace dolmen::gomoku
