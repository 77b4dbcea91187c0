#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

#include "engine/bulls/game.h"
#include "eval/bulls/guess_cost.h"
#include "search/bulls/tree.h"

namespace dolmen::bulls {

struct SolverOptions {
  int max_guesses = kUnlimitedGuesses;
  bool candidates_only = false;
  int threads = 1;
  // For the memos of all threads, on top of `solver_table_bytes`.
  std::size_t memo_bytes = std::size_t{512} << 20;
  // Asked at least once a millisecond, on the calling thread. May be empty.
  std::function<bool()> should_stop;
};

struct Solution {
  enum class Outcome : std::uint8_t { kSolved, kNoStrategy, kStopped };

  Outcome outcome = Outcome::kStopped;
  // The rest holds only if solved.
  int total = 0;
  Tree tree;
};

// The memory that a problem needs before any search. Time to set up goes with it.
std::size_t solver_table_bytes(const Game& game, std::size_t candidates, bool candidates_only);

// The strategy with the least total number of guesses. `candidates` must be all that `clues`
// leave, ascending, and at most `ScoreMatrix::kMaxSecrets`. Threads do not change the tree.
Solution solve(const Game& game, std::span<const Clue> clues, std::span<const Code> candidates,
               const SolverOptions& options);

}  // namespace dolmen::bulls
