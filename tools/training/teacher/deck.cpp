#include "tools/training/teacher/deck.h"

#include <algorithm>
#include <cmath>

#include "eval/gomoku/net/tiles.h"
#include "tools/training/lessons.h"
#include "tools/training/net/samples.h"

namespace dolmen::gomoku::teacher {
namespace {

Suit suit_of(const net::Sample& sample, Rule rule) {
  const auto [columns, rows] = net::TileGrid::of(sample.size);
  return {columns * net::kTileSide, rows * net::kTileSide,
          rule == Rule::kRenju ? sample.mover : Colour::kBlack};
}

int place_of(Point point, Suit suit) { return (point.y() * suit.width) + point.x(); }

void add_board(const net::Sample& sample, Suit suit, std::vector<std::uint8_t>& boards) {
  const auto code_for = [](Cell cell) {
    return static_cast<std::uint8_t>(kNoMove + static_cast<int>(cell));
  };
  const auto board =
      boards.insert(boards.end(), std::size_t{1} * suit.width * suit.height, code_for(Cell::kWall));
  for (int y = 0; y < sample.size.height; ++y) {
    std::fill_n(board + place_of({0, y}, suit), sample.size.width, code_for(Cell::kEmpty));
  }
  for (const Colour colour : kColours) {
    for (const Point stone : sample.stones[colour]) {
      board[place_of(stone, suit)] = code_for(colour == sample.mover ? Cell::kBlack : Cell::kWhite);
    }
  }
  for (const net::SampleMove move : sample.moves) {
    board[place_of(move.point(), suit)] =
        static_cast<std::uint8_t>(move.movers_threat() + (kThreatCount * move.waiters_threat()));
  }
}

Card card_of(const net::Sample& sample, Suit suit) {
  const auto narrowed = [](auto number) { return static_cast<std::int16_t>(number); };
  const auto of_chance = [&](float chance) {
    return narrowed(std::lround(chance * Card::kCertain));
  };
  const auto of_stone = [&](Point stone) {
    return stone.is_none() ? std::array{narrowed(Card::kFarAway), narrowed(Card::kFarAway)}
                           : std::array{narrowed(stone.x()), narrowed(stone.y())};
  };
  Card card = {
      .target = of_chance(sample.target),
      .ranking = narrowed(sample.ranking),
      .movers_tempo = narrowed(sample.tempo.movers),
      .waiters_tempo = narrowed(sample.tempo.waiters),
      .last_stones = {of_stone(sample.movers_last_stone), of_stone(sample.waiters_last_stone)}};
  for (std::size_t i = 0; i < std::min(sample.chances.size(), card.chances.size()); ++i) {
    card.likely_moves[i] = narrowed(place_of(sample.moves[i].point(), suit));
    card.chances[i] = of_chance(sample.chances[i]);
  }
  return card;
}

}  // namespace

std::map<Suit, Deck> decks_from(std::span<const TrainingGame> games, Rule rule) {
  std::map<Suit, Deck> decks;
  // One game at a time, since a sample is larger than its record.
  for (const TrainingGame& game : games) {
    for (const net::Sample& sample : net::samples_from({&game, 1}, kNetScoreShare)) {
      const Suit suit = suit_of(sample, rule);
      Deck& deck = decks[suit];
      add_board(sample, suit, deck.boards);
      deck.cards.push_back(card_of(sample, suit));
    }
  }
  return decks;
}

}  // namespace dolmen::gomoku::teacher
