#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "protocol/bulls/notation.h"
#include "protocol/bulls/variant.h"
#include "search/bulls/codebreaker.h"
#include "search/bulls/effort.h"
#include "search/clock.h"

namespace dolmen::bulls {

// What the subcommands that play a game have in common.
struct Setup {
  Variant variant;
  const Clock* clock = nullptr;
  Method method;
  Notation notation;
  Duration turn_time = Effort::kDefaultTime;
  // 0 is no limit.
  int max_tries = 0;
  std::uint64_t seed = 0;

  // For a guess that starts now.
  Effort effort() const { return {.clock = clock, .start = clock->now(), .time = turn_time}; }
};

// The computer's side of a game.
class Adviser {
 public:
  // `setup` must outlive this.
  explicit Adviser(const Setup& setup)
      : setup_(&setup), codebreaker_(setup.variant.game(), setup.method), random_(setup.seed) {}

  // Nothing if no secret fits.
  std::optional<Choice> choose(std::span<const Clue> clues) {
    return codebreaker_.choose(clues, setup_->effort(), random_);
  }
  Random& random() { return random_; }

 private:
  const Setup* setup_;
  Codebreaker codebreaker_;
  Random random_;
};

}  // namespace dolmen::bulls
