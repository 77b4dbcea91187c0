#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "engine/keyed_array.h"
#include "protocol/gomoku/formats/record.h"
#include "tools/match/statistics.h"

namespace dolmen::gomoku {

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
