#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/bulls/game.h"
#include "protocol/bulls/alphabet.h"

namespace dolmen::bulls {

// A game as a user asks for it.
struct VariantSpec {
  int length = 4;
  // The alphabet's size if there is one, and otherwise 10.
  std::optional<int> symbols;
  std::optional<Alphabet> alphabet;
  bool repeats = false;
  // Whether a code may start with the symbol "0".
  bool leading_zero = true;
};

// A game that can be played, and how its codes are written.
class Variant {
 public:
  static absl::StatusOr<Variant> from(const VariantSpec& spec);

  const Game& game() const { return game_; }
  const Alphabet& alphabet() const { return alphabet_; }

  absl::StatusOr<Code> parse_code(absl::string_view text) const;
  std::string format(Code code) const;
  // With spaces between them, or commas if the codes have spaces inside.
  std::string format(std::span<const Code> codes) const;

  // "4 different of 0123456789".
  std::string description() const;

  friend bool operator==(const Variant&, const Variant&) = default;

 private:
  Variant(const Game& game, Alphabet alphabet) : game_(game), alphabet_(std::move(alphabet)) {}

  Game game_;
  Alphabet alphabet_;
};

}  // namespace dolmen::bulls
