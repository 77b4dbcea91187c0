#include "search/bulls/score_matrix.h"

#include <algorithm>
#include <array>
#include <new>
#include <utility>

namespace dolmen::bulls {

ScoreMatrix::ScoreMatrix(const Game& game, std::span<const Code> secrets, std::vector<Code> guesses)
    : all_symbols_(static_cast<SymbolSet>((1U << game.symbols) - 1)),
      guesses_(std::move(guesses)),
      columns_(game, guesses_),
      memory_(secrets.size() * width()),
      scores_(static_cast<std::uint8_t*>(memory_.data())) {
  if (scores_ == nullptr) throw std::bad_alloc();
  for (const Code secret : secrets) {
    const auto column = std::ranges::lower_bound(guesses_, secret) - guesses_.begin();
    guess_of_secret_.push_back(static_cast<GuessId>(column));
    symbols_of_secret_.push_back(symbols_in(secret, game.length));
  }
}

void ScoreMatrix::fill_row(SecretId secret) {
  vector_kernels().score_guesses(columns_, code_of(as_guess(secret)), scores_ + (secret * width()));
}

SymbolSet ScoreMatrix::absent_from(SecretSet secrets) const {
  SymbolSet present = 0;
  for (const SecretId secret : secrets) present |= symbols_of_secret_[secret];
  return all_symbols_ ^ present;
}

// A counting sort.
void ScoreMatrix::split(SecretSet secrets, GuessId guess, Partition& partition) const {
  const std::uint8_t* const column = scores_ + guess;
  const std::size_t stride = width();
  std::array<std::uint16_t, kMaxFeedbacks> ends{};
  for (const SecretId secret : secrets) ++ends[column[secret * stride]];

  partition.storage.resize(secrets.size());
  partition.cells.clear();
  const int win = feedbacks() - 1;
  std::uint16_t start = 0;
  for (int feedback = 0; feedback <= win; ++feedback) {
    const std::uint16_t size = std::exchange(ends[feedback], start);
    if (size > 0 && feedback != win) {
      partition.cells.push_back({feedback, SecretSet(partition.storage).subspan(start, size)});
    }
    start += size;
  }
  for (const SecretId secret : secrets) partition.storage[ends[column[secret * stride]]++] = secret;
}

}  // namespace dolmen::bulls
