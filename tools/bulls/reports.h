#pragma once

#include <optional>
#include <ostream>

#include "absl/status/status.h"
#include "protocol/io/file_name.h"
#include "search/bulls/solver.h"
#include "tools/bulls/setup.h"

// The subcommands that measure a whole strategy. They report alike.
namespace dolmen::bulls {

// `dolmen bulls stats`: plays every secret.
absl::Status run_stats(const Setup& setup, bool json, std::ostream& output);

// `dolmen bulls optimal`: solves the game. The tree file's extension chooses its format.
absl::Status run_optimal(const Variant& variant, SolverOptions options,
                         const std::optional<FileName>& tree_file, bool json, std::ostream& output);

// `dolmen bulls verify`: replays a tree file.
absl::Status run_verify(const FileName& tree_file, bool json, std::ostream& output);

}  // namespace dolmen::bulls
