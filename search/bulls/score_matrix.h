#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/bulls/game.h"
#include "eval/bulls/partition.h"
#include "search/bulls/symmetry.h"
#include "search/zeroed_memory.h"

namespace dolmen::bulls {

// A secret by its row in a `ScoreMatrix`, and a guess by its column.
using SecretId = std::uint16_t;
using GuessId = int;
// In ascending order.
using SecretSet = std::span<const SecretId>;

// A set split by one guess. The secret that the guess hits is left out.
struct Partition {
  struct Cell {
    int feedback = 0;
    SecretSet secrets;
  };

  // In order of feedback.
  std::vector<Cell> cells;
  std::vector<SecretId> storage;
};

// The score of every guess for every secret of one problem.
class ScoreMatrix {
 public:
  static constexpr std::size_t kMaxSecrets = 65'535;

  // Both lists ascend, and every secret is also a guess. A row is filled by `fill_row`.
  ScoreMatrix(const Game& game, std::span<const Code> secrets, std::vector<Code> guesses);

  void fill_row(SecretId secret);

  int guess_count() const { return static_cast<int>(guesses_.size()); }
  std::size_t width() const { return columns_.width(); }
  int feedbacks() const { return Feedback::count_for(columns_.length()); }

  Code code_of(GuessId guess) const { return guesses_[guess]; }
  GuessId as_guess(SecretId secret) const { return guess_of_secret_[secret]; }
  ScoreRow row(SecretId secret) const { return scores_ + (secret * width()); }

  // The symbols that none of `secrets` holds.
  SymbolSet absent_from(SecretSet secrets) const;

  void split(SecretSet secrets, GuessId guess, Partition& partition) const;

 private:
  SymbolSet all_symbols_;
  std::vector<Code> guesses_;
  GuessColumns columns_;
  std::vector<GuessId> guess_of_secret_;
  std::vector<SymbolSet> symbols_of_secret_;
  ZeroedMemory memory_;
  std::uint8_t* scores_;
};

}  // namespace dolmen::bulls
