#include "search/bulls/tree.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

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

// Not defaulted: Clang 19 crashes on defaulted comparisons that recurse.
bool operator==(const Tree& a, const Tree& b) {
  return a.guess == b.guess && a.branches == b.branches;
}

const Tree* Tree::after(Feedback feedback) const {
  const auto branch = std::ranges::find(branches, feedback, &Branch::feedback);
  return branch == branches.end() ? nullptr : &branch->tree;
}

const Tree* Tree::after(std::span<const Clue> clues) const {
  if (clues.empty()) return this;
  const Tree* next = clues.front().guess == guess ? after(clues.front().feedback) : nullptr;
  return next == nullptr ? nullptr : next->after(clues.subspan(1));
}

Tree grow_tree(const Game& game, std::span<const Code> candidates, std::vector<Clue> clues,
               const GuessChooser& choose) {
  Tree tree = {.guess = choose(candidates, clues)};
  if (candidates.size() == 1 && tree.guess == candidates.front()) return tree;

  std::vector<std::vector<Code>> cells(Feedback::count_for(game.length));
  for (const Code secret : candidates) {
    cells[game.score(tree.guess, secret).index()].push_back(secret);
  }
  for (int index = 0; index < game.win().index(); ++index) {
    if (cells[index].empty()) continue;
    assert(cells[index].size() < candidates.size());
    const Feedback feedback = Feedback::from_index(index);
    clues.push_back({tree.guess, feedback});
    tree.branches.push_back({feedback, grow_tree(game, cells[index], clues, choose)});
    clues.pop_back();
  }
  return tree;
}

std::variant<Statistics, Gap> replay(const Game& game, const Tree& tree,
                                     std::span<const Code> secrets) {
  Statistics statistics;
  std::vector<Clue> clues;
  for (const Code secret : secrets) {
    clues.clear();
    for (const Tree* node = &tree; clues.empty() || clues.back().feedback != game.win();) {
      if (node == nullptr) return Gap{secret, std::move(clues)};
      clues.push_back({node->guess, game.score(node->guess, secret)});
      node = node->after(clues.back().feedback);
    }
    if (clues.size() > statistics.histogram.size()) {
      statistics.histogram.resize(clues.size());
      statistics.worst_secret = secret;
    }
    ++statistics.histogram[clues.size() - 1];
    ++statistics.secrets;
    statistics.total += std::ssize(clues);
  }
  return statistics;
}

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
