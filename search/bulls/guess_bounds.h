#pragma once

#include <cstdint>
#include <vector>

#include "search/bulls/score_matrix.h"

namespace dolmen::bulls {

// What is known of the least total for a set of secrets.
struct Estimate {
  int at_least = 0;
  bool is_exact = false;

  friend bool operator==(Estimate, Estimate) = default;
};

struct BoundedGuess {
  // No strategy that starts with this guess has a lower total.
  int at_least = 0;
  GuessId guess = 0;
};

// The guesses that could bring a set's total under a budget.
struct Shortlist {
  // The most promising first.
  std::vector<BoundedGuess> guesses;
  // A bound for all other guesses.
  int others_at_least = 0;
  // The most cells, the win aside, that any guess makes. No subset can do better.
  int branches = 0;
};

// Bounds the total of a set from below, by giving each cell of each guess a perfect strategy.
class GuessBounds {
 public:
  // `matrix` must outlive this.
  GuessBounds(const ScoreMatrix& matrix, bool candidates_only);

  // Both need at least three secrets.
  Estimate estimate(SecretSet secrets, int guesses_left);
  void shortlist(SecretSet secrets, int budget, Shortlist& list);

 private:
  int most_cells_of_a_candidate(SecretSet secrets) const;
  int count_all_cells(SecretSet secrets);
  void rate_all_guesses(SecretSet secrets, int branches);
  void add_excess(const ScoreRows& scores, int branches);

  const ScoreMatrix* matrix_;
  bool candidates_only_;
  std::vector<ScoreRow> rows_;
  std::vector<std::uint8_t> cells_;
  std::vector<std::uint8_t> excess_;
  std::vector<std::uint16_t> sizes_;
  // For each guess, its bound less three times the number of secrets.
  std::vector<std::int16_t> ratings_;
  std::vector<BoundedGuess> unsorted_;
};

}  // namespace dolmen::bulls
