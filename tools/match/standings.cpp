#include "tools/match/standings.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numeric>
#include <optional>

namespace dolmen::gomoku {
namespace {

int half_points_of_black(Outcome outcome) {
  if (outcome == Outcome::kDraw) return 1;
  return outcome == Outcome::kBlackWins ? 2 : 0;
}

PerColour<Duration> time_used_in(const Record& record) {
  if (record.tag) return record.tag->time_used;
  PerColour<Duration> times{};
  for (int i = 0; i < std::ssize(record.milliseconds); ++i) {
    times[record.game.mover_of(i)] += std::chrono::milliseconds(record.milliseconds[i]);
  }
  return times;
}

}  // namespace

int Standings::enter(const std::string& name) {
  const auto number =
      static_cast<int>(std::ranges::find(engines_, name, &Engine::name) - engines_.begin());
  if (number == std::ssize(engines_)) engines_.push_back({name});
  return number;
}

void Standings::add(const Record& record) {
  const int black = enter(record.names[Colour::kBlack]);
  const int white = enter(record.names[Colour::kWhite]);
  const int half_points = half_points_of_black(record.outcome);
  ++games_;
  const PerColour<Duration> times = time_used_in(record);
  engines_[black].time_used += times[Colour::kBlack];
  engines_[white].time_used += times[Colour::kWhite];

  // What this game's Black scored in the pair's other game. In swap2 it may have had either colour.
  std::optional<int> partner;
  if (record.tag) {
    if (record.tag->ending >= Ending::kCrash) {
      ++engines_[half_points == 0 ? black : white].forfeits[record.tag->ending];
    }
    const auto [first, is_new] =
        unpaired_.try_emplace({record.tag->match, (record.tag->number - 1) / 2},
                              FirstOfPair{{black, white}, half_points});
    if (!is_new) {
      const auto [players, earlier] = first->second;
      if (players == std::pair(black, white)) partner = earlier;
      if (players == std::pair(white, black)) partner = 2 - earlier;
      unpaired_.erase(first);
    }
  }
  tallies_[{black, white}].add(half_points, partner);
  tallies_[{white, black}].add(2 - half_points,
                               partner ? std::optional(2 - *partner) : std::nullopt);
}

Tally Standings::between(int engine, int opponent) const {
  const auto tally = tallies_.find({engine, opponent});
  return tally == tallies_.end() ? Tally() : tally->second;
}

Tally Standings::overall(int engine) const {
  Tally sum;
  for (int opponent = 0; opponent < std::ssize(engines_); ++opponent) {
    sum += between(engine, opponent);
  }
  return sum;
}

std::vector<int> Standings::groups() const {
  std::vector<int> groups(engines_.size());
  std::iota(groups.begin(), groups.end(), 0);
  for (const auto& [players, tally] : tallies_) {
    const auto [kept, merged] = std::minmax({groups[players.first], groups[players.second]});
    std::ranges::replace(groups, merged, kept);
  }
  return groups;
}

// Bradley-Terry, by Zermelo's iteration. Each encounter gets one imagined draw, so that an engine
// that won or lost everything has a finite rating.
std::vector<double> Standings::ratings() const {
  constexpr int kMostIterations = 100'000;
  constexpr double kPrecision = 1e-10;
  std::vector<double> strengths(engines_.size(), 1);
  double change = 1;
  for (int iteration = 0; iteration < kMostIterations && change > kPrecision; ++iteration) {
    change = 0;
    for (auto entry = tallies_.begin(); entry != tallies_.end();) {
      const int engine = entry->first.first;
      double points = 0;
      double weight = 0;
      for (; entry != tallies_.end() && entry->first.first == engine; ++entry) {
        points += entry->second.points() + 0.5;
        weight += static_cast<double>(entry->second.count() + 1) /
                  (strengths[engine] + strengths[entry->first.second]);
      }
      change = std::max(change, std::abs((points / weight / strengths[engine]) - 1));
      strengths[engine] = points / weight;
    }
  }

  const std::vector<int> group = groups();
  std::vector<double> sums(engines_.size());
  for (std::size_t i = 0; i < engines_.size(); ++i) sums[group[i]] += std::log10(strengths[i]);
  std::vector<double> ratings(engines_.size());
  for (std::size_t i = 0; i < engines_.size(); ++i) {
    const auto members = static_cast<double>(std::ranges::count(group, group[i]));
    ratings[i] = 400 * (std::log10(strengths[i]) - (sums[group[i]] / members));
  }
  return ratings;
}

}  // namespace dolmen::gomoku
