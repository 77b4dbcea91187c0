#include "search/bulls/heuristic_guess.h"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace dolmen::bulls {
namespace {

using std::chrono::nanoseconds;

constexpr std::int64_t kGuessesPerBlock = 512;
constexpr int kPlannedPercentOfTime = 40;
constexpr int kMostPercentOfTime = 85;
// Larger samples hardly improve the guess.
constexpr nanoseconds kLongestSampling = std::chrono::milliseconds(100);
constexpr std::int64_t kMostSampledSecrets = 2048;

// A cautious estimate of the time to judge one guess.
nanoseconds time_per_guess(const Game& game, std::int64_t secrets) {
  return nanoseconds(200 + (secrets * game.length / 16));
}

// Every so many, since the codes ascend and neighbours are alike.
std::vector<Code> thinned(std::span<const Code> codes, std::int64_t most) {
  std::vector<Code> sample(std::min(most, std::ssize(codes)));
  for (std::size_t i = 0; i < sample.size(); ++i) {
    sample[i] = codes[i * codes.size() / sample.size()];
  }
  return sample;
}

// Keeps the first guess of least cost among those that it is shown.
class Contest {
 public:
  Contest(const Game& game, std::span<const Code> secrets, Heuristic heuristic,
          const Effort& effort)
      : costs_(game, secrets, heuristic), effort_(&effort) {}

  Code winner() const { return winner_; }

  // Judges `guess_at(0)` and so on. Returns false if time ran out.
  template <typename GuessAt>
  bool enter(std::int64_t count, GuessAt guess_at) {
    std::vector<Code> block;
    for (std::int64_t first = 0; first < count; first += kGuessesPerBlock) {
      if (least_cost_ != kNoCost && effort_->has_used(kMostPercentOfTime)) return false;
      block.resize(std::min(kGuessesPerBlock, count - first));
      for (std::int64_t i = 0; i < std::ssize(block); ++i) block[i] = guess_at(first + i);
      const std::vector<std::int64_t> costs = costs_.of(block);
      if (const auto least = std::ranges::min_element(costs); *least < least_cost_) {
        least_cost_ = *least;
        winner_ = block[least - costs.begin()];
      }
    }
    return true;
  }

  bool enter(std::span<const Code> guesses) {
    return enter(std::ssize(guesses), [&](std::int64_t i) { return guesses[i]; });
  }

 private:
  static constexpr std::int64_t kNoCost = std::numeric_limits<std::int64_t>::max();

  GuessCosts costs_;
  const Effort* effort_;
  std::int64_t least_cost_ = kNoCost;
  Code winner_;
};

// No heuristic prefers anything to a candidate that tells all the others apart.
bool separates_all(const Game& game, Code guess, std::span<const Code> candidates) {
  std::vector<bool> seen(Feedback::count_for(game.length));
  return std::ranges::all_of(candidates, [&](Code secret) {
    const int index = game.score(guess, secret).index();
    const bool is_new = !seen[index];
    seen[index] = true;
    return is_new;
  });
}

}  // namespace

HeuristicGuess heuristic_guess(const Game& game, const Survey& survey, Heuristic heuristic,
                               bool candidates_only, const Effort& effort, Random& random) {
  const std::vector<Code>& candidates = survey.candidates;
  const nanoseconds planned = effort.time * kPlannedPercentOfTime / 100;
  const std::int64_t others = candidates_only ? 0 : game.code_count();

  if (survey.is_complete &&
      (std::ssize(candidates) + others) * time_per_guess(game, std::ssize(candidates)) <= planned) {
    Contest contest(game, candidates, heuristic, effort);
    const bool is_exhaustive = contest.enter(candidates) &&
                               (separates_all(game, contest.winner(), candidates) ||
                                contest.enter(others, [&](auto i) { return game.code_at(i); }));
    return {contest.winner(), is_exhaustive};
  }

  const std::vector<Code> secrets = thinned(candidates, kMostSampledSecrets);
  const std::int64_t affordable = std::max<std::int64_t>(
      std::min(planned, kLongestSampling) / time_per_guess(game, std::ssize(secrets)), 2);
  const std::vector<Code> guesses =
      thinned(candidates, candidates_only ? affordable : affordable / 2);
  Contest contest(game, secrets, heuristic, effort);
  contest.enter(guesses);
  if (survey.is_complete && guesses.size() == candidates.size() &&
      separates_all(game, contest.winner(), candidates)) {
    return {contest.winner(), true};
  }
  if (!candidates_only) {
    contest.enter(affordable - std::ssize(guesses),
                  [&](auto /*i*/) { return game.code_at(random_below(others, random)); });
  }
  return {contest.winner(), false};
}

}  // namespace dolmen::bulls
