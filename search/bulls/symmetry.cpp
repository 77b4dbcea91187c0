#include "search/bulls/symmetry.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace dolmen::bulls {
namespace {

// Longer codes have too many orders of their places, and keep only the renaming of symbols.
constexpr int kLongestReordered = 6;

constexpr SymbolSet bit(int symbol) { return static_cast<SymbolSet>(1U << symbol); }

constexpr bool holds(SymbolSet set, int symbol) { return (set & bit(symbol)) != 0; }

int take_lowest(SymbolSet& set) {
  const int symbol = std::countr_zero(set);
  set ^= bit(symbol);
  return symbol;
}

}  // namespace

SymbolSet symbols_in(Code code, int length) {
  SymbolSet set = 0;
  for (int place = 0; place < length; ++place) set |= bit(code[place]);
  return set;
}

Symmetry::Symmetry(const Game& game)
    : length_(game.length), unguessed_(static_cast<SymbolSet>((1U << game.symbols) - 1)) {
  if (game.barred_first) pinned_ = bit(*game.barred_first);
  unguessed_ ^= pinned_;

  std::vector<int> places(length_);
  std::iota(places.begin(), places.end(), 0);
  Mapping mapping;
  std::iota(mapping.renamed.begin(), mapping.renamed.end(), 0);
  for (bool more = true; more;) {
    for (int i = 0; i < length_; ++i) mapping.source[i] = static_cast<std::uint8_t>(places[i]);
    mappings_.push_back(mapping);
    more = length_ <= kLongestReordered &&
           std::next_permutation(places.begin() + (pinned_ != 0 ? 1 : 0), places.end());
  }
}

// Names the guess's new symbols so that the mapping leaves it as it is, if that can be done.
bool Symmetry::extend(Mapping& mapping, Code guess) const {
  SymbolSet unnamed = unguessed_;
  SymbolSet free_names = unguessed_;
  for (int place = 0; place < length_; ++place) {
    const int from = guess[mapping.source[place]];
    const int to = guess[place];
    if (holds(unnamed, from) && holds(free_names, to)) {
      mapping.renamed[from] = static_cast<std::uint8_t>(to);
      unnamed ^= bit(from);
      free_names ^= bit(to);
    } else if (holds(unnamed, from) || mapping.renamed[from] != to) {
      return false;
    }
  }
  return true;
}

Symmetry Symmetry::after(Code guess) const {
  Symmetry next = *this;
  next.unguessed_ &= static_cast<SymbolSet>(~symbols_in(guess, length_));
  next.mappings_.clear();
  for (Mapping mapping : mappings_) {
    if (extend(mapping, guess)) next.mappings_.push_back(mapping);
  }
  return next;
}

// Interchangeable symbols get the lowest names of their kind, in order of appearance.
Code Symmetry::lowest_image(const Mapping& mapping, Code guess, SymbolSet absent) const {
  SymbolSet absent_names = absent;
  auto unguessed_names = static_cast<SymbolSet>(unguessed_ & ~absent);
  SymbolSet unnamed = absent | unguessed_;
  std::array<std::uint8_t, kMaxSymbols> renamed = mapping.renamed;
  Code image;
  for (int place = 0; place < length_; ++place) {
    const int symbol = guess[mapping.source[place]];
    if (holds(unnamed, symbol)) {
      unnamed ^= bit(symbol);
      renamed[symbol] = static_cast<std::uint8_t>(
          take_lowest(holds(absent, symbol) ? absent_names : unguessed_names));
    }
    image = image.with(place, renamed[symbol]);
  }
  return image;
}

bool Symmetry::is_representative(Code guess, SymbolSet absent) const {
  absent &= static_cast<SymbolSet>(~pinned_);
  return std::ranges::none_of(mappings_, [&](const Mapping& mapping) {
    return lowest_image(mapping, guess, absent) < guess;
  });
}

}  // namespace dolmen::bulls
