#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/keyed_array.h"
#include "protocol/gomoku/formats/record.h"

// Results, and what can be concluded from them.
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

// The results of games between named engines. It grows with the engines, and not with the games.
class Standings {
 public:
  struct Engine {
    std::string name;
    Duration time_used{};
    KeyedArray<Ending, std::int64_t, kEndingNames.size()> forfeits{};
  };

  // Returns the engine's number. Engines are numbered in order of appearance.
  int enter(const std::string& name);
  // The record needs an outcome and two different names.
  void add(const Record& record);

  const std::vector<Engine>& engines() const { return engines_; }
  std::int64_t games() const { return games_; }
  Tally between(int engine, int opponent) const;
  Tally overall(int engine) const;

  // The Elo ratings that best explain the results. Each group of engines that games connect has a
  // mean of 0.
  std::vector<double> ratings() const;
  // For each engine, the lowest number in its group.
  std::vector<int> groups() const;

 private:
  struct FirstOfPair {
    std::pair<int, int> black_and_white;
    int half_points_of_black = 0;
  };

  std::vector<Engine> engines_;
  std::int64_t games_ = 0;
  // By engine and opponent, both ways round.
  std::map<std::pair<int, int>, Tally> tallies_;
  // By match and pair.
  std::map<std::pair<std::string, std::int64_t>, FirstOfPair> unpaired_;
};

}  // namespace dolmen::gomoku
