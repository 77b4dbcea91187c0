#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "protocol/gomoku/formats/move_lists.h"
#include "protocol/io/file_name.h"
#include "protocol/text/json.h"
#include "search/gomoku/proof/solver.h"

// What `dolmen solve` and `dolmen verify` say.
namespace dolmen::gomoku {

std::string text_of(const Solution& solution, const Position& position, Origin origin);
Json json_of(const Solution& solution, const Position& position, Origin origin);

struct ProofCheck {
  Position start;
  GameValue claim = GameValue::kUnknown;
  // An error names the first gap.
  absl::Status verdict;
  // The moves that lead to it.
  std::vector<Point> gap_line;
  std::uint64_t moves_checked = 0;
};

// An error if the file holds no proof, or `time` runs out. Shows its progress.
absl::StatusOr<ProofCheck> check_proof_file(const FileName& file, Origin origin,
                                            std::optional<Duration> time);

// Of a proof that holds.
std::string text_of(const ProofCheck& check);
Json json_of(const ProofCheck& check, Origin origin);

}  // namespace dolmen::gomoku
