#include "tools/match/standings.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <functional>
#include <limits>
#include <numeric>
#include <optional>

#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "protocol/text/text.h"

namespace dolmen::gomoku {
namespace {

constexpr double kErrorRate = 0.05;
// The normal quantile for a two-sided 95% interval.
constexpr double kZ = 1.959964;

double squared(double x) { return x * x; }

// The log-likelihood of the pairs under the likeliest distribution whose mean is `score`, less a
// constant. That distribution is f / (1 + t (x - score)), for the t that makes it sum to one.
double best_log_likelihood(const Tally& tally, double score) {
  // Lets a kind of pair that has not come up yet have some probability.
  constexpr double kTrace = 1e-3;
  const auto sum = [&](auto term) {
    double total = 0;
    for (std::size_t i = 0; i < tally.pairs.size(); ++i) {
      total += (static_cast<double>(tally.pairs[i]) + kTrace) *
               term((static_cast<double>(i) / 4) - score);
    }
    return total;
  };

  double low = -1 / (1 - score);
  double high = 1 / score;
  for (int step = 0; step < 40; ++step) {
    const double t = (low + high) / 2;
    (sum([&](double offset) { return offset / (1 + (t * offset)); }) > 0 ? low : high) = t;
  }
  return -sum([&](double offset) { return std::log1p((low + high) / 2 * offset); });
}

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

void Tally::add(int half_points, std::optional<int> partner) {
  ++games[half_points];
  if (partner) {
    --singles[*partner];
    ++pairs[half_points + *partner];
  } else {
    ++singles[half_points];
  }
}

Tally& Tally::operator+=(const Tally& other) {
  std::ranges::transform(games, other.games, games.begin(), std::plus());
  std::ranges::transform(pairs, other.pairs, pairs.begin(), std::plus());
  std::ranges::transform(singles, other.singles, singles.begin(), std::plus());
  return *this;
}

double elo_of(double score) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  if (score <= 0 || score >= 1) return score <= 0 ? -kInfinity : kInfinity;
  return 400 * std::log10(score / (1 - score));
}

double score_of(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

// Wilson's interval, for as many independent coin tosses as would vary as much as these results.
// The two games of a pair are not independent, so a pair counts as one observation.
EloInterval estimate_elo(const Tally& tally) {
  const auto games = static_cast<double>(tally.count());
  const double score = tally.points() / games;

  // An imagined win and loss keep the spread from vanishing in a short or one-sided match.
  const double centre = (tally.points() + 1) / (games + 2);
  double squares = squared(centre) + squared(1 - centre);
  const auto add_squares = [&](const auto& counts, int games_each) {
    for (std::size_t i = 0; i < counts.size(); ++i) {
      squares += static_cast<double>(counts[i]) *
                 squared((static_cast<double>(i) / 2) - (games_each * centre));
    }
  };
  add_squares(tally.pairs, 2);
  add_squares(tally.singles, 1);
  const double tosses = games * (games + 2) * centre * (1 - centre) / squares;

  const double pull = squared(kZ) / tosses;
  const double middle = (score + (pull / 2)) / (1 + pull);
  const double reach = std::sqrt((pull * score * (1 - score)) + (squared(pull) / 4)) / (1 + pull);
  const double elo = elo_of(score);
  return {elo, std::min(elo_of(middle - reach), elo), std::max(elo_of(middle + reach), elo)};
}

double Sprt::bound() { return std::log((1 - kErrorRate) / kErrorRate); }

double Sprt::log_likelihood_ratio(const Tally& tally) const {
  return best_log_likelihood(tally, score_of(elo1)) - best_log_likelihood(tally, score_of(elo0));
}

Sprt::Verdict Sprt::verdict(const Tally& tally) const {
  const double ratio = log_likelihood_ratio(tally);
  if (std::abs(ratio) < bound()) return Verdict::kNone;
  return ratio > 0 ? Verdict::kElo1 : Verdict::kElo0;
}

absl::StatusOr<Sprt> parse_sprt(absl::string_view text) {
  constexpr double kLargestElo = 1000;
  const std::pair<absl::string_view, absl::string_view> parts =
      absl::StrSplit(text, absl::MaxSplits(',', 1));
  Sprt sprt;
  if (absl::SimpleAtod(parts.first, &sprt.elo0) && absl::SimpleAtod(parts.second, &sprt.elo1) &&
      -kLargestElo <= sprt.elo0 && sprt.elo0 < sprt.elo1 && sprt.elo1 <= kLargestElo) {
    return sprt;
  }
  return invalid(in_quotes(text), " is not elo0,elo1 such as 0,20, rising and within 1000 of 0");
}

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
