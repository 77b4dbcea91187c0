#pragma once

#include <cstddef>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/gomoku/proof/proof.h"

// A proof as SGF: a game tree for each strategy.
namespace dolmen::gomoku {

inline constexpr int kProofFormatVersion = 1;
// Leaves room for any proof that the solver makes.
inline constexpr std::size_t kMaxProofBytes = std::size_t{256} << 20;

std::string format_proof(const Proof& proof);

// Checks the form, so that the proof claims a value. Whether it shows that is the verifier's
// matter.
absl::StatusOr<Proof> read_proof(absl::string_view bytes);

}  // namespace dolmen::gomoku
