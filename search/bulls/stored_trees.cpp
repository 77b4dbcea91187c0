#include "search/bulls/stored_trees.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <span>

namespace dolmen::bulls {
namespace {

constexpr std::size_t kFewestStoredCandidates = 3;

constexpr Game kBullsAndCows = {.length = 4, .symbols = 10};
constexpr auto kBullsAndCowsGuesses = std::to_array<std::uint16_t>({
#include "search/bulls/trees/bulls_and_cows.inc"
});

constexpr Game kMastermind = {.length = 4, .symbols = 6, .repeats = true};
constexpr auto kMastermindGuesses = std::to_array<std::uint16_t>({
#include "search/bulls/trees/mastermind.inc"
});

Tree unpack(const Game& game, std::span<const std::uint16_t> guesses) {
  std::size_t next = 0;
  return grow_tree(game, game.codes(), {}, [&](std::span<const Code> candidates, auto /*clues*/) {
    if (candidates.size() < kFewestStoredCandidates) return candidates.front();
    assert(next < guesses.size());
    return game.code_at(guesses[next++]);
  });
}

}  // namespace

const Tree* stored_tree(const Game& game) {
  if (game == kBullsAndCows) {
    static const Tree tree = unpack(game, kBullsAndCowsGuesses);
    return &tree;
  }
  if (game == kMastermind) {
    static const Tree tree = unpack(game, kMastermindGuesses);
    return &tree;
  }
  return nullptr;
}

std::vector<int> pack_tree(const Game& game, const Tree& tree) {
  const std::vector<Code> codes = game.codes();
  std::vector<int> guesses;
  grow_tree(game, codes, {}, [&](std::span<const Code> candidates, std::span<const Clue> clues) {
    const Code guess = tree.after(clues)->guess;
    if (candidates.size() >= kFewestStoredCandidates) {
      guesses.push_back(static_cast<int>(std::ranges::lower_bound(codes, guess) - codes.begin()));
    }
    return guess;
  });
  return guesses;
}

}  // namespace dolmen::bulls
