#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/container/flat_hash_set.h"
#include "absl/status/statusor.h"
#include "engine/keyed_array.h"
#include "protocol/gomoku/formats/record.h"

// Results, and what can be concluded from them.
namespace dolmen::gomoku {

struct Evidence {
  double games = 0;
  double points = 0;
};

// One side's results. Indices are half points: a loss is 0, a draw 1 and a win 2.
struct Tally {
  std::array<std::int64_t, 3> games{};
  // The evidence among them, which leaves out a pair that repeats an earlier one. Games that have
  // a partner with the same opening are counted two by two, and the others singly.
  std::array<std::int64_t, 5> pairs{};
  std::array<std::int64_t, 3> singles{};

  std::int64_t losses() const { return games[0]; }
  std::int64_t draws() const { return games[1]; }
  std::int64_t wins() const { return games[2]; }
  std::int64_t count() const { return wins() + losses() + draws(); }
  Evidence evidence() const;

  // `partner` is the result of the pair's other game, if that has been added.
  void add(int half_points, std::optional<int> partner);
  // The same, for a game that completes a pair which is no evidence.
  void add_repeat(int half_points, int partner);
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

// At least three failures, in more than a tenth of an engine's games.
constexpr bool keeps_failing(std::int64_t failures, std::int64_t games) {
  return failures >= 3 && 10 * failures > games;
}

// What makes the engine of one game that of another: its name, or also its files and settings.
enum class KnownBy : std::uint8_t { kName, kBuild };

// The results of games between named engines.
class Standings {
 public:
  struct Engine {
    std::string name;
    Duration time_used{};
    KeyedArray<Ending, std::int64_t, kEndingNames.size()> forfeits{};
    // Its results, by the opponent's number.
    std::map<int, Tally> against;

    std::int64_t failures() const;
  };

  // Returns the engine's number. Engines are numbered in order of appearance.
  int enter(const std::string& name);
  // The record needs an outcome and two different names.
  void add(const Record& record);

  const std::vector<Engine>& engines() const { return engines_; }
  std::int64_t games() const { return games_; }
  // Of those, the games of pairs that repeat an earlier pair move for move, or its mirror image.
  std::int64_t repeats() const { return repeats_; }
  // How many of the latest pairs did so.
  std::int64_t pairs_since_a_new_one() const { return pairs_since_a_new_one_; }
  Tally between(int engine, int opponent) const;
  Tally overall(int engine) const;

 private:
  // A game of a match, seen from the engine with the lower number.
  struct Leg {
    std::pair<int, int> players;
    int half_points = 0;
    // A hash of its moves, and of who had Black.
    std::uint64_t course = 0;
  };

  // Returns the other game of the pair, or keeps this one until that comes.
  std::optional<Leg> partner_of(const Leg& leg, const MatchTag& tag);
  bool is_new(const Leg& leg, const Leg& partner);

  std::vector<Engine> engines_;
  absl::flat_hash_map<std::string, int> numbers_;
  std::int64_t games_ = 0;
  std::int64_t repeats_ = 0;
  std::int64_t pairs_since_a_new_one_ = 0;
  // By match, players and number. A match that was run twice has each number twice.
  std::multimap<std::tuple<std::string, std::pair<int, int>, std::int64_t>, Leg> unpaired_;
  absl::flat_hash_set<std::pair<std::uint64_t, std::uint64_t>> courses_of_pairs_;
};

}  // namespace dolmen::gomoku
