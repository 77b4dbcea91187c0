#include "search/bulls/survey.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <numeric>

#include "engine/bulls/candidate_walk.h"
#include "eval/bulls/guess_cost.h"

namespace dolmen::bulls {
namespace {

// A game this small is walked whole in well under a millisecond.
constexpr std::int64_t kSmallGameCodes = 10'000;
// A larger one is cut into at least this many blocks, which are walked in a scattered order.
constexpr std::int64_t kFewestBlocks = 8192;
constexpr std::int64_t kBlocksPerLookAtClock = 32;
constexpr int kPercentOfTime = 50;
// Finding and sorting a candidate takes a small part of this.
constexpr Duration kTimePerCandidate = std::chrono::microseconds(1);
constexpr std::int64_t kSmallestSample = 256;

// The game whose codes are the prefixes that make up the blocks.
Game prefixes_of(const Game& game) {
  Game prefixes = game;
  prefixes.length = 1;
  while (prefixes.length < game.length && prefixes.code_count() < kFewestBlocks) ++prefixes.length;
  return prefixes;
}

// A step that visits every block once, and spreads any run of steps evenly: the golden section.
std::int64_t scattering_step(std::int64_t blocks) {
  std::int64_t step = blocks * 618 / 1000;
  while (std::gcd(step, blocks) != 1) ++step;
  return step;
}

}  // namespace

Survey survey_candidates(const Game& game, std::span<const Clue> clues, const Effort& effort,
                         Random& random) {
  if (game.code_count() <= kSmallGameCodes) return {first_candidates(game, clues, kSmallGameCodes)};

  const std::int64_t most = std::clamp<std::int64_t>(effort.time / kTimePerCandidate,
                                                     kSmallestSample, GuessCosts::kMaxSecrets);
  const Game prefixes = prefixes_of(game);
  const std::int64_t blocks = prefixes.code_count();
  const std::int64_t step = scattering_step(blocks);
  CandidateWalk walk(game, clues);
  Survey survey;
  const auto keep = [&](Code candidate) {
    if (std::ssize(survey.candidates) == most) return false;
    survey.candidates.push_back(candidate);
    return true;
  };

  std::int64_t block = random_below(blocks, random);
  for (std::int64_t done = 0; done < blocks && survey.is_complete; ++done) {
    const bool is_late = done % kBlocksPerLookAtClock == 0 && survey.candidates.size() >= 2 &&
                         effort.has_used(kPercentOfTime);
    survey.is_complete =
        !is_late && walk.visit_with_prefix(prefixes.code_at(block), prefixes.length, keep);
    block = (block + step) % blocks;
  }
  std::ranges::sort(survey.candidates);
  return survey;
}

std::vector<int> suspect_clues(const Game& game, std::span<const Clue> clues) {
  std::vector<int> suspects;
  for (int number = 0; number < std::ssize(clues); ++number) {
    std::vector<Clue> others(clues.begin(), clues.end());
    others.erase(others.begin() + number);
    if (!first_candidates(game, others, 1).empty()) suspects.push_back(number);
  }
  return suspects;
}

Feedback most_evasive_feedback(const Game& game, std::span<const Clue> clues, Code guess,
                               const Effort& effort) {
  Random random(clues.size());
  std::array<int, kMaxFeedbacks> sizes{};
  for (const Code secret : survey_candidates(game, clues, effort, random).candidates) {
    ++sizes[game.score(guess, secret).index()];
  }
  // The win comes last, so it loses every tie.
  return Feedback::from_index(static_cast<int>(std::ranges::max_element(sizes) - sizes.begin()));
}

}  // namespace dolmen::bulls
