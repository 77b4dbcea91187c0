#pragma once

#include <cstddef>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/gomoku/proof/proof.h"

namespace dolmen::gomoku {

// Both leave room for any proof that the solver makes. Moves are counted for each tree.
inline constexpr std::size_t kMaxProofBytes = std::size_t{256} << 20;
inline constexpr std::size_t kMaxProofMoves = 8'000'000;

// Checks the form, so that the proof claims a value. Whether it shows that is the verifier's
// matter.
absl::StatusOr<Proof> read_proof(absl::string_view text);

}  // namespace dolmen::gomoku
