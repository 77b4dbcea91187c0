#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "engine/gomoku/proof/proof.h"

namespace dolmen::gomoku {

// Where a proof fails.
struct Gap {
  enum class Cause : std::uint8_t {
    kGameIsOver,  // Before the first move.
    kNoAnswer,
    kOccupied,
    kForbidden,
    kOpponentWins,
    kBoardIsFull,
    kInterrupted,
  };

  Cause cause = Cause::kNoAnswer;
  // From the start. Where the cause is a move, that is the last.
  std::vector<Point> line;
  // The place in `line` of the first defence that the proof does not list.
  std::optional<std::size_t> unlisted;
};

struct Verification {
  // The first that was found.
  std::optional<Gap> gap;
  std::uint64_t moves_checked = 0;
};

// Called now and then with the count of moves checked. Returning false gives up.
using VerifierPulse = std::function<bool(std::uint64_t)>;

// Plays `strategy` from `start` against every legal defence. It asks only the referee, and trusts
// neither the pattern tables nor the search.
Verification verify(const Position& start, const Strategy& strategy,
                    const VerifierPulse& pulse = {});

}  // namespace dolmen::gomoku
