#include "engine/bulls/candidate_walk.h"

#include <bit>
#include <cstddef>

namespace dolmen::bulls {
namespace {

constexpr int kCluesPerWord = 4;
constexpr std::uint64_t kEachCounter = 0x0101'0101'0101'0101;
// Set in a counter while it has not gone below zero.
constexpr std::uint64_t kGuardBits = kEachCounter * 0x80;

std::size_t row_of(int place_or_use, int symbol, int words) {
  return static_cast<std::size_t>((place_or_use * kMaxSymbols) + symbol) * words;
}

}  // namespace

CandidateWalk::CandidateWalk(const Game& game, std::span<const Clue> clues)
    : game_(game),
      words_(static_cast<int>(clues.size() + kCluesPerWord - 1) / kCluesPerWord),
      bulls_paid_(row_of(game.length, 0, words_)),
      matches_paid_(bulls_paid_.size()),
      owed_(static_cast<std::size_t>(game.length + 1) * words_, kGuardBits) {
  for (int number = 0; number < std::ssize(clues); ++number) add_clue(number, clues[number]);
}

void CandidateWalk::add_clue(int number, const Clue& clue) {
  const int word = number / kCluesPerWord;
  const Counters one_bull = Counters{1} << (16 * (number % kCluesPerWord));
  const Counters one_match = one_bull << 8;
  const auto [bulls, cows] = clue.feedback;
  owed_[word] += (one_bull * bulls) + (one_match * (bulls + cows));

  std::array<int, kMaxSymbols> uses{};
  for (int place = 0; place < game_.length; ++place) {
    const int symbol = clue.guess[place];
    bulls_paid_[row_of(place, symbol, words_) + word] += one_bull;
    matches_paid_[row_of(uses[symbol]++, symbol, words_) + word] += one_match;
  }
}

bool CandidateWalk::visit_with_prefix(Code prefix, int prefix_length, Visitor visit) {
  const unsigned all_symbols = (1U << game_.symbols) - 1;
  for (int place = 0; place < game_.length; ++place) {
    allowed_[place] = place < prefix_length ? 1U << prefix[place] : all_symbols;
  }
  if (game_.barred_first) allowed_[0] &= ~(1U << *game_.barred_first);
  return extend({}, 0, all_symbols, visit);
}

// No clue may be overpaid, or be owed more than the remaining places can pay.
inline bool CandidateWalk::can_place(int symbol, int place) {
  const Counters places_left = kGuardBits + (kEachCounter * (game_.length - 1 - place));
  const std::size_t bulls = row_of(place, symbol, words_);
  const std::size_t matches = row_of(uses_[symbol], symbol, words_);
  const std::size_t before = static_cast<std::size_t>(place) * words_;
  for (int word = 0; word < words_; ++word) {
    const Counters owed =
        owed_[before + word] - bulls_paid_[bulls + word] - matches_paid_[matches + word];
    if ((owed & (places_left - (owed & ~kGuardBits)) & kGuardBits) != kGuardBits) return false;
    owed_[before + words_ + word] = owed;
  }
  return true;
}

bool CandidateWalk::extend(Code code, int place, unsigned unused, Visitor visit) {
  for (unsigned choices = allowed_[place] & unused; choices != 0; choices &= choices - 1) {
    const int symbol = std::countr_zero(choices);
    if (!can_place(symbol, place)) continue;
    const Code longer = code.with(place, symbol);
    ++uses_[symbol];
    const bool goes_on =
        place + 1 == game_.length
            ? visit(longer)
            : extend(longer, place + 1, game_.repeats ? unused : unused & ~(1U << symbol), visit);
    --uses_[symbol];
    if (!goes_on) return false;
  }
  return true;
}

std::int64_t count_candidates(const Game& game, std::span<const Clue> clues) {
  if (clues.empty()) return game.code_count();
  std::int64_t count = 0;
  CandidateWalk(game, clues).visit_all([&](Code /*candidate*/) {
    ++count;
    return true;
  });
  return count;
}

std::vector<Code> first_candidates(const Game& game, std::span<const Clue> clues,
                                   std::int64_t limit) {
  std::vector<Code> candidates;
  if (limit == 0) return candidates;
  CandidateWalk(game, clues).visit_all([&](Code candidate) {
    candidates.push_back(candidate);
    return std::ssize(candidates) < limit;
  });
  return candidates;
}

}  // namespace dolmen::bulls
