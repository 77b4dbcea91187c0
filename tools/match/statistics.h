#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "absl/status/statusor.h"

namespace dolmen::gomoku {

// One side's results. Indices are half points: a loss is 0, a draw 1 and a win 2.
struct Tally {
  std::array<std::int64_t, 3> games{};
  // Those of the games that have a partner with the same opening, counted two by two.
  std::array<std::int64_t, 5> pairs{};
  // The others.
  std::array<std::int64_t, 3> singles{};

  std::int64_t losses() const { return games[0]; }
  std::int64_t draws() const { return games[1]; }
  std::int64_t wins() const { return games[2]; }
  std::int64_t count() const { return wins() + losses() + draws(); }
  double points() const { return static_cast<double>((2 * wins()) + draws()) / 2; }

  // `partner` is the result of the pair's other game, if that has been added.
  void add(int half_points, std::optional<int> partner);
  Tally& operator+=(const Tally& other);
};

// Infinite where nothing was lost or nothing won.
struct EloInterval {
  double elo = 0;
  double low = 0;
  double high = 0;
};

double elo_of(double score);
double score_of(double elo);

// With its 95% interval. Requires a game.
EloInterval estimate_elo(const Tally& tally);

// A sequential test of "elo1" against "elo0", which errs 5% of the time when either is true.
struct Sprt {
  enum class Verdict : std::uint8_t { kNone, kElo0, kElo1 };

  double elo0 = 0;
  double elo1 = 0;

  // The test ends when the ratio reaches this, or its negative.
  static double bound();
  // Counts whole pairs only.
  double log_likelihood_ratio(const Tally& tally) const;
  Verdict verdict(const Tally& tally) const;
};

// "0,20".
absl::StatusOr<Sprt> parse_sprt(absl::string_view text);

}  // namespace dolmen::gomoku
