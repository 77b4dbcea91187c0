#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "engine/gomoku/colour.h"

namespace dolmen::gomoku {

// The two players, who may exchange colours while the opening lasts.
enum class Seat : std::uint8_t { kOpener, kResponder };

// How two players agree on the first stones and on their colours: who acts next, and what they may
// do. Stones are always played in turn, Black first, whoever places them.
class OpeningRule {
 public:
  // Stored matches depend on these numbers.
  enum class Kind : std::uint8_t { kNone = 0, kSwap2 = 1 };

  // One thing that the actor may do.
  struct Option {
    int stones = 0;
    // The colour that the actor takes. Without one, the stones are an offer to the other player.
    std::optional<Colour> takes;
    // The step that follows, unless the opening ends here.
    std::optional<int> next_step;
  };

  // At its first step, on the empty board.
  explicit OpeningRule(Kind kind = Kind::kNone);

  // Steps count from 0. Each is nothing if the rule has no such step.
  static std::optional<OpeningRule> at_step(Kind kind, int step);
  static std::optional<OpeningRule> with_stones(Kind kind, int stones);

  bool is_over() const { return !step_; }
  // The opener holds Black until somebody takes a colour.
  Colour colour_of(Seat seat) const {
    return seat == Seat::kOpener ? openers_colour_ : opposite(openers_colour_);
  }

  // These describe the current step, so the opening must not be over.
  int step() const { return *step_; }
  int stones_on_board() const;
  Seat actor() const;
  std::span<const Option> options() const;
  // Nothing if the actor may not do that. Taking no colour is making an offer.
  std::optional<Option> option_placing(int stones) const;
  std::optional<Option> option_taking(std::optional<Colour> colour) const;

  // `option` must be one of `options()`.
  void take(const Option& option);

 private:
  Kind kind_;
  std::optional<int> step_;
  Colour openers_colour_ = Colour::kBlack;
};

}  // namespace dolmen::gomoku
