#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/bulls/code.h"

namespace dolmen::bulls {

inline constexpr std::int64_t kMaxCodes = 20'000'000;

// Which codes exist. Any of them may be the secret, and any may be guessed.
struct Game {
  int length = 4;
  int symbols = 10;
  bool repeats = false;
  // The symbol that may not come first, if leading zeroes are barred.
  std::optional<int> barred_first;

  std::int64_t code_count() const;
  bool contains(Code code) const;
  // The codes in ascending order.
  Code code_at(std::int64_t index) const;
  std::vector<Code> codes() const;

  // The plain scorer: the definition that faster code is checked against.
  Feedback score(Code guess, Code secret) const;
  Feedback win() const { return {length, 0}; }

  friend bool operator==(const Game&, const Game&) = default;
};

}  // namespace dolmen::bulls
