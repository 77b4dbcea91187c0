#include "tools/match/standings.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <functional>
#include <iterator>
#include <limits>
#include <optional>

#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "engine/bytes.h"
#include "engine/gomoku/symmetry.h"
#include "protocol/gomoku/notation.h"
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

// The same for games that are images of each other.
std::uint64_t course_of(const Record& record, int black, int white) {
  const Game& game = record.game;
  std::vector<Point> stones = game.moves();
  std::erase(stones, kPass);
  std::vector<Point> least = stones;
  for (int symmetry = 1; symmetry < symmetry_count(game.size()); ++symmetry) {
    least = std::min(least, transformed(stones, game.size(), symmetry));
  }
  return fnv1a<std::uint64_t>(
      absl::StrCat(black, " ", white, " ", half_points_of_black(record.outcome), " ",
                   name_of(game.rule()), format_size(game.size()), format_pos(least, "")));
}

Tally seen_by_opponent(Tally tally) {
  std::ranges::reverse(tally.games);
  std::ranges::reverse(tally.pairs);
  std::ranges::reverse(tally.singles);
  return tally;
}

}  // namespace

Evidence Tally::evidence() const {
  Evidence sum;
  const auto add_all = [&](const auto& counts, int games_each) {
    for (std::size_t half_points = 0; half_points < counts.size(); ++half_points) {
      sum.games += static_cast<double>(counts[half_points] * games_each);
      sum.points += static_cast<double>(counts[half_points] * half_points) / 2;
    }
  };
  add_all(pairs, 2);
  add_all(singles, 1);
  return sum;
}

void Tally::add(int half_points, std::optional<int> partner) {
  ++games[half_points];
  if (partner) {
    --singles[*partner];
    ++pairs[half_points + *partner];
  } else {
    ++singles[half_points];
  }
}

void Tally::add_repeat(int half_points, int partner) {
  ++games[half_points];
  --singles[partner];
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
  const auto [games, points] = tally.evidence();
  const double score = points / games;

  // An imagined win and loss keep the spread from vanishing in a short or one-sided match.
  const double centre = (points + 1) / (games + 2);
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

std::int64_t Standings::Engine::failures() const {
  std::int64_t count = 0;
  for (const Ending kind : kForfeits) count += is_failure(kind) ? forfeits[kind] : 0;
  return count;
}

int Standings::enter(const std::string& name) {
  const auto [entry, is_added] = numbers_.try_emplace(name, static_cast<int>(engines_.size()));
  if (is_added) engines_.push_back({name});
  return entry->second;
}

void Standings::add(const Record& record) {
  const int black = enter(record.names[Colour::kBlack]);
  const int white = enter(record.names[Colour::kWhite]);
  const int blacks_result = half_points_of_black(record.outcome);
  ++games_;
  const PerColour<Duration> times = time_used_in(record);
  engines_[black].time_used += times[Colour::kBlack];
  engines_[white].time_used += times[Colour::kWhite];

  Leg leg = {std::minmax(black, white), black < white ? blacks_result : 2 - blacks_result};
  std::optional<Leg> partner;
  if (record.tag) {
    if (record.tag->ending >= Ending::kCrash) {
      ++engines_[blacks_result == 0 ? black : white].forfeits[record.tag->ending];
    }
    leg.course = course_of(record, black, white);
    partner = partner_of(leg, *record.tag);
  }

  const auto [first, second] = leg.players;
  Tally& firsts = engines_[first].against[second];
  if (partner && !is_new(leg, *partner)) {
    firsts.add_repeat(leg.half_points, partner->half_points);
  } else {
    firsts.add(leg.half_points, partner ? std::optional(partner->half_points) : std::nullopt);
  }
  engines_[second].against[first] = seen_by_opponent(firsts);
}

std::optional<Standings::Leg> Standings::partner_of(const Leg& leg, const MatchTag& tag) {
  const std::int64_t other_number = tag.number % 2 == 0 ? tag.number - 1 : tag.number + 1;
  const auto [oldest, end] = unpaired_.equal_range({tag.match, leg.players, other_number});
  if (oldest != end) return unpaired_.extract(std::prev(end)).mapped();
  unpaired_.insert({{tag.match, leg.players, tag.number}, leg});
  return std::nullopt;
}

bool Standings::is_new(const Leg& leg, const Leg& partner) {
  const bool is_added =
      courses_of_pairs_
          .emplace(std::min(leg.course, partner.course), std::max(leg.course, partner.course))
          .second;
  pairs_since_a_new_one_ = is_added ? 0 : pairs_since_a_new_one_ + 1;
  if (!is_added) repeats_ += 2;
  return is_added;
}

Tally Standings::between(int engine, int opponent) const {
  const std::map<int, Tally>& tallies = engines_[engine].against;
  return tallies.contains(opponent) ? tallies.at(opponent) : Tally();
}

Tally Standings::overall(int engine) const {
  Tally sum;
  for (const auto& [opponent, tally] : engines_[engine].against) sum += tally;
  return sum;
}

}  // namespace dolmen::gomoku
