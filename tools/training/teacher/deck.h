#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "tools/training/corpus.h"

// Samples in records of one length, for a GPU to draw from. Colours are exchanged where White is to
// move, so every record has Black to move. decks.py is the other side of this.
namespace dolmen::gomoku::teacher {

// A move to choose from has the mover's `Threat` in its low three bits, and the waiter's in the
// next three. Any other point has this, plus its `Cell`.
inline constexpr int kNoMove = kThreatCount * kThreatCount;

// All but the board.
struct Card {
  static constexpr int kLikelyMoves = 16;
  static constexpr int kCertain = 32767;
  // Both coordinates of a stone that has not been played.
  static constexpr int kFarAway = 100;

  std::int16_t target = 0;
  std::int16_t ranking = 0;
  std::int16_t movers_tempo = 0;
  std::int16_t waiters_tempo = 0;
  // The mover's and then the waiter's, each as x and y.
  std::array<std::array<std::int16_t, 2>, 2> last_stones{};
  // Places on the board. Those that are not needed have no chance.
  std::array<std::int16_t, kLikelyMoves> likely_moves{};
  std::array<std::int16_t, kLikelyMoves> chances{};
};

// What the samples of one batch have in common.
struct Suit {
  // In points, but of whole tiles. Walls fill what the board does not.
  int width = 0;
  int height = 0;
  // Whose head judges them. Only renju has one for White.
  Colour head = Colour::kBlack;

  friend auto operator<=>(const Suit&, const Suit&) = default;
};

struct Deck {
  // One board for each card, row by row.
  std::vector<std::uint8_t> boards;
  std::vector<Card> cards;
};

std::map<Suit, Deck> decks_from(std::span<const TrainingGame> games, Rule rule);

}  // namespace dolmen::gomoku::teacher
