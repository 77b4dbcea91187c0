#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/bulls/code.h"
#include "engine/bulls/game.h"

namespace dolmen::bulls {

// Ways to judge a guess by the cells that it splits the candidates into.
enum class Heuristic : std::uint8_t {
  kMinimax,       // The largest cell is small.
  kEntropy,       // The feedback tells much.
  kParts,         // There are many cells.
  kExpectedSize,  // Few candidates remain on average. The cost is the sum of squared sizes.
};

// Judges guesses against a fixed set of secrets. A lower cost is better.
class GuessCosts {
 public:
  static constexpr std::size_t kMaxSecrets = 65'535;

  // `secrets` must outlive this.
  GuessCosts(const Game& game, std::span<const Code> secrets, Heuristic heuristic);

  // Works best on a few hundred guesses at a time, whose scores fit the cache.
  std::vector<std::int64_t> of(std::span<const Code> guesses) const;

 private:
  Game game_;
  std::span<const Code> secrets_;
  bool takes_maximum_;
  std::vector<std::int64_t> cost_by_size_;
};

}  // namespace dolmen::bulls
