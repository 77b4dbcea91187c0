#include "search/bulls/guess_bounds.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>
#include <ranges>

#include "eval/bulls/guess_cost.h"

// The arithmetic. Each of n secrets pays for the guess. A cell of m secrets then costs at least
// 2m - 1, since only one of them can be found at once, and one more for each secret in excess of
// what two guesses can find, or three, and so on. Summed over the cells, the win aside:
//
//   3n - cells + excess, less 2 if the guess is a candidate.
namespace dolmen::bulls {
namespace {

// In a set this small the best guess seldom has an excess, so an estimate does not measure it.
constexpr int kSizePerBranchWithoutExcess = 6;
constexpr std::int16_t kWorstRating = std::numeric_limits<std::int16_t>::max();

// How many secrets two guesses can find, and three, and so on, as far as is less than `size`.
std::vector<int> capacities_below(int size, int branches) {
  std::vector<int> capacities;
  for (int capacity = 1 + branches; capacity < size; capacity = 1 + (branches * capacity)) {
    capacities.push_back(capacity);
  }
  return capacities;
}

// A counting sort: there are many guesses and few distinct bounds. Ties keep their order.
void sort_by_bound(std::span<const BoundedGuess> guesses, std::vector<BoundedGuess>& sorted) {
  sorted.resize(guesses.size());
  if (guesses.empty()) return;
  const auto [lowest, highest] =
      std::ranges::minmax(guesses | std::views::transform(&BoundedGuess::at_least));
  std::vector<int> starts(highest - lowest + 1);
  for (const BoundedGuess guess : guesses) ++starts[guess.at_least - lowest];
  std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0);
  for (const BoundedGuess guess : guesses) sorted[starts[guess.at_least - lowest]++] = guess;
}

}  // namespace

GuessBounds::GuessBounds(const ScoreMatrix& matrix, bool candidates_only)
    : matrix_(&matrix),
      candidates_only_(candidates_only),
      cells_(matrix.width()),
      excess_(matrix.width()),
      ratings_(matrix.width()),
      unsorted_(matrix.width()) {}

// Counts the win as a cell. Scores are symmetric, so a candidate's own row holds them all.
int GuessBounds::most_cells_of_a_candidate(SecretSet secrets) const {
  int most = 0;
  for (const SecretId guess : secrets) {
    const ScoreRow row = matrix_->row(guess);
    std::uint64_t seen = 0;
    // Every possible score but the win has an index below 64.
    for (const SecretId secret : secrets) {
      if (secret != guess) seen |= std::uint64_t{1} << row[matrix_->as_guess(secret)];
    }
    most = std::max(most, 1 + std::popcount(seen));
    if (most == std::ssize(secrets)) break;
  }
  return most;
}

Estimate GuessBounds::estimate(SecretSet secrets, int guesses_left) {
  const int size = static_cast<int>(secrets.size());
  if (size <= matrix_->feedbacks()) {
    // A candidate that separates all, or all but one pair, is as good as a guess can be.
    const int cells = most_cells_of_a_candidate(secrets);
    if (cells == size) return {(2 * size) - 1, true};
    if (cells == size - 1 && guesses_left >= 3) return {2 * size, true};
  }
  const int branches = count_all_cells(secrets);
  if (size <= kSizePerBranchWithoutExcess * branches) {
    int best = candidates_only_ ? 0 : branches;
    for (const SecretId secret : secrets) {
      best = std::max(best, cells_[matrix_->as_guess(secret)] + 2);
    }
    return {std::max((3 * size) - best, perfect_total(size, branches, guesses_left)), false};
  }
  rate_all_guesses(secrets, branches);
  std::int16_t best = kWorstRating;
  for (const std::int16_t rating : ratings_) best = std::min(best, rating);
  return {std::max((3 * size) + best, perfect_total(size, branches, guesses_left)), false};
}

void GuessBounds::shortlist(SecretSet secrets, int budget, Shortlist& list) {
  list.branches = count_all_cells(secrets);
  rate_all_guesses(secrets, list.branches);
  const int base = 3 * static_cast<int>(secrets.size());
  const auto cut = static_cast<std::int16_t>(std::min<int>(budget - base, kWorstRating));
  std::int16_t best_left_out = kWorstRating;
  for (const std::int16_t rating : ratings_) {
    best_left_out = std::min(best_left_out, rating < cut ? kWorstRating : rating);
  }
  list.others_at_least = best_left_out == kWorstRating ? kImpossible : base + best_left_out;

  // Whether a guess makes the cut is too hard to predict for a branch.
  std::size_t count = 0;
  for (GuessId guess = 0; guess < matrix_->guess_count(); ++guess) {
    unsorted_[count] = {base + ratings_[guess], guess};
    count += ratings_[guess] < cut ? 1 : 0;
  }
  sort_by_bound(std::span(unsorted_).first(count), list.guesses);
}

// Returns the most cells that a guess makes, the win aside.
int GuessBounds::count_all_cells(SecretSet secrets) {
  rows_.clear();
  for (const SecretId secret : secrets) rows_.push_back(matrix_->row(secret));
  vector_kernels().count_cells({rows_, matrix_->width(), matrix_->feedbacks()}, cells_.data());
  for (const SecretId secret : secrets) --cells_[matrix_->as_guess(secret)];
  std::uint8_t branches = 0;
  for (const std::uint8_t cells : cells_) branches = std::max(branches, cells);
  return branches;
}

// Goes on from `count_all_cells`.
void GuessBounds::rate_all_guesses(SecretSet secrets, int branches) {
  std::ranges::transform(cells_, ratings_.begin(),
                         [](std::uint8_t cells) { return static_cast<std::int16_t>(-cells); });
  add_excess({rows_, matrix_->width(), matrix_->feedbacks()}, branches);
  for (const SecretId secret : secrets) ratings_[matrix_->as_guess(secret)] -= 2;
  std::fill(ratings_.begin() + matrix_->guess_count(), ratings_.end(), kWorstRating);

  if (candidates_only_) {
    auto rest = ratings_.begin();
    for (const SecretId secret : secrets) {
      const auto candidate = ratings_.begin() + matrix_->as_guess(secret);
      std::fill(rest, candidate, kWorstRating);
      rest = candidate + 1;
    }
    std::fill(rest, ratings_.end(), kWorstRating);
  }
}

// An excess that is capped still gives a lower bound.
void GuessBounds::add_excess(const ScoreRows& scores, int branches) {
  const std::vector<int> capacities =
      capacities_below(static_cast<int>(scores.rows.size()), branches);
  if (capacities.empty()) return;

  if (scores.rows.size() <= ScoreRows::kMostCountedAtOnce) {
    const std::vector<std::uint8_t> limits(capacities.begin(), capacities.end());
    vector_kernels().sum_excess(scores, limits, excess_.data());
    std::ranges::transform(ratings_, excess_, ratings_.begin(), [](int rating, int excess) {
      return static_cast<std::int16_t>(rating + excess);
    });
    return;
  }

  sizes_.assign(scores.feedbacks * scores.width, 0);
  for (auto rest = scores.rows; !rest.empty();) {
    const std::size_t count = std::min(rest.size(), ScoreRows::kMostCountedAtOnce);
    vector_kernels().add_cell_sizes({rest.first(count), scores.width, scores.feedbacks},
                                    sizes_.data());
    rest = rest.subspan(count);
  }
  for (int feedback = 0; feedback < scores.feedbacks; ++feedback) {
    const std::uint16_t* const sizes = &sizes_[feedback * scores.width];
    for (const int capacity : capacities) {
      for (std::size_t guess = 0; guess < scores.width; ++guess) {
        const int rating = ratings_[guess] + std::max(sizes[guess] - capacity, 0);
        ratings_[guess] = static_cast<std::int16_t>(std::min(rating, kWorstRating - 1));
      }
    }
  }
}

}  // namespace dolmen::bulls
