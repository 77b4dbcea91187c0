#include "tools/match/ratings.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace dolmen::gomoku {
namespace {

// One number for each engine.
using Vector = std::vector<double>;

struct Encounter {
  int first = 0;
  int second = 0;
  // The first's.
  Evidence results;
  // Of the first's points, at the present ratings.
  double variance = 0;
};

// Each gets one imagined draw, so that an engine that won or lost everything has a finite rating.
std::vector<Encounter> encounters_of(const Standings& standings) {
  std::vector<Encounter> encounters;
  for (int first = 0; first < std::ssize(standings.engines()); ++first) {
    for (const auto& [second, tally] : standings.engines()[first].against) {
      const auto [games, points] = tally.evidence();
      if (first < second) encounters.push_back({first, second, {games + 1, points + 0.5}});
    }
  }
  return encounters;
}

double dot(const Vector& a, const Vector& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

// The change of logits that would make up each engine's `surplus` of points, if points were linear
// in logits. Conjugate gradients find it in a time that suits many players who each met few.
Vector newton_step(const std::vector<Encounter>& encounters, Vector surplus) {
  constexpr double kShareLeft = 1e-6;
  Vector step(surplus.size());
  Vector direction = surplus;
  double error = dot(surplus, surplus);
  const double small_error = error * kShareLeft;
  for (std::size_t round = 0; round < 2 * step.size() && error > small_error; ++round) {
    Vector gain(step.size());
    for (const auto& [first, second, results, variance] : encounters) {
      const double points = variance * (direction[first] - direction[second]);
      gain[first] += points;
      gain[second] -= points;
    }
    const double length = error / dot(direction, gain);
    for (std::size_t i = 0; i < step.size(); ++i) {
      step[i] += length * direction[i];
      surplus[i] -= length * gain[i];
    }
    const double earlier_error = std::exchange(error, dot(surplus, surplus));
    for (std::size_t i = 0; i < step.size(); ++i) {
      direction[i] = surplus[i] + (error / earlier_error * direction[i]);
    }
  }
  return step;
}

// At the likeliest logits, each engine is expected to score just what it did.
Vector likeliest_logits(std::vector<Encounter> encounters, std::size_t engines) {
  constexpr int kMostSteps = 200;
  constexpr double kPrecision = 1e-5;
  Vector logits(engines);
  for (int steps = 0; steps < kMostSteps; ++steps) {
    Vector surplus(engines);
    for (auto& [first, second, results, variance] : encounters) {
      const double score = 1 / (1 + std::exp(logits[second] - logits[first]));
      surplus[first] += results.points - (results.games * score);
      surplus[second] -= results.points - (results.games * score);
      variance = results.games * score * (1 - score);
    }
    if (std::sqrt(dot(surplus, surplus)) < kPrecision) break;

    // Points are near enough to linear only within a logit.
    const Vector step = newton_step(encounters, surplus);
    double widest = 1;
    for (const Encounter& encounter : encounters) {
      widest = std::max(widest, std::abs(step[encounter.first] - step[encounter.second]));
    }
    for (std::size_t i = 0; i < engines; ++i) logits[i] += step[i] / widest;
  }
  return logits;
}

}  // namespace

std::vector<int> groups_of(const Standings& standings) {
  constexpr int kNone = -1;
  std::vector<int> groups(standings.engines().size(), kNone);
  for (int lowest = 0; lowest < std::ssize(groups); ++lowest) {
    for (std::vector<int> reached = {lowest}; !reached.empty();) {
      const int engine = reached.back();
      reached.pop_back();
      if (groups[engine] != kNone) continue;
      groups[engine] = lowest;
      for (const auto& [opponent, tally] : standings.engines()[engine].against) {
        reached.push_back(opponent);
      }
    }
  }
  return groups;
}

std::vector<double> ratings_of(const Standings& standings) {
  constexpr double kEloPerLogit = 400 / std::numbers::ln10;
  const std::vector<int> groups = groups_of(standings);
  Vector ratings = likeliest_logits(encounters_of(standings), groups.size());
  Vector sums(groups.size());
  Vector members(groups.size());
  for (std::size_t i = 0; i < groups.size(); ++i) {
    sums[groups[i]] += ratings[i];
    ++members[groups[i]];
  }
  for (std::size_t i = 0; i < groups.size(); ++i) {
    ratings[i] = kEloPerLogit * (ratings[i] - (sums[groups[i]] / members[groups[i]]));
  }
  return ratings;
}

}  // namespace dolmen::gomoku
