#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "engine/bulls/code.h"
#include "protocol/bulls/alphabet.h"
#include "search/bulls/codebreaker.h"

// The commands of the Bulls & Cows protocol. Codes stay text until the alphabet is known.
namespace dolmen::bulls::command {

enum class InfoKey : std::uint8_t {
  kRepeats,
  kLeadingZero,
  kAlphabet,
  kStrategy,
  kCandidatesOnly,
  kMaxTries,
  kSeed,
  kTimeoutTurn,
  kMaxMemory,
};

// The key decides which. No alphabet means the standard one.
using InfoValue = std::variant<std::int64_t, Strategy, std::optional<Alphabet>>;

struct ScoredGuess {
  std::string guess;
  Feedback feedback;
};

struct Start {
  int length = 4;
  std::optional<int> symbols;
};
struct Restart {};
struct Info {
  InfoKey key;
  absl::StatusOr<InfoValue> value;
};
struct Begin {};
struct Turn {
  Feedback feedback;
};
struct Board {
  std::vector<ScoredGuess> history;
};
struct Takeback {};
struct Candidates {
  int shown = 0;
};
struct Host {
  bool is_adversary = false;
  // Empty for a random one.
  std::string secret;
};
struct Guess {
  std::string code;
};
struct About {};
struct End {};
struct Malformed {
  absl::Status cause;
};
struct Unknown {
  std::string word;
};

using Command = std::variant<Start, Restart, Info, Begin, Turn, Board, Takeback, Candidates, Host,
                             Guess, About, End, Malformed, Unknown>;

}  // namespace dolmen::bulls::command
