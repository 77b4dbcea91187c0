#pragma once

#include <algorithm>

namespace dolmen::bulls {

// A total number of guesses, summed over secrets, that no strategy can reach. Sums of one for each
// feedback still fit an int.
inline constexpr int kImpossible = 1 << 24;

// For "any number of guesses".
inline constexpr int kUnlimitedGuesses = 100;

// The total for `size` secrets if every guess could be right, and split the others evenly into
// `branches` cells: one secret is found with one guess, `branches` with two, and so on.
constexpr int perfect_total(int size, int branches, int guesses_left) {
  int total = 0;
  for (int found = 1; size > 0; found = std::min(found * branches, size)) {
    if (guesses_left-- == 0 || found == 0) return kImpossible;
    total += size;
    size -= std::min(found, size);
  }
  return total;
}

}  // namespace dolmen::bulls
