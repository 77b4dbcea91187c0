#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/bulls/code.h"
#include "engine/bulls/game.h"

namespace dolmen::bulls {

// Bit s stands for symbol s.
using SymbolSet = std::uint16_t;

SymbolSet symbols_in(Code code, int length);

// The ways to reorder places and rename symbols that leave every guess so far as it is. They map
// the candidates onto themselves, so guesses that they map onto each other are equally good.
class Symmetry {
 public:
  explicit Symmetry(const Game& game);

  Symmetry after(Code guess) const;

  // True for at least one guess of each class. Symbols that no candidate holds, `absent`, are
  // interchangeable too.
  bool is_representative(Code guess, SymbolSet absent) const;

 private:
  // Moves the symbol at `source[i]` to place i, and renames it. Only symbols that have been
  // guessed have a new name: the others can be exchanged freely.
  struct Mapping {
    std::array<std::uint8_t, kMaxLength> source{};
    std::array<std::uint8_t, kMaxSymbols> renamed{};
  };

  bool extend(Mapping& mapping, Code guess) const;
  Code lowest_image(const Mapping& mapping, Code guess, SymbolSet absent) const;

  int length_;
  SymbolSet unguessed_;
  // The symbol that may not come first is like no other.
  SymbolSet pinned_ = 0;
  std::vector<Mapping> mappings_;
};

}  // namespace dolmen::bulls
