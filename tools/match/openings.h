#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "protocol/gomoku/formats/record.h"
#include "search/gomoku/opening/opening_generator.h"

// Where a match gets its openings.
namespace dolmen::gomoku {

struct OpeningsRequest {
  BoardSize size;
  Rule rule = Rule::kFreestyle;
  int count = 20;
  std::uint64_t seed = 1;
  std::uint64_t nodes = OpeningGenerator::kDefaultNodes;
};

// Fewer than asked for if no more can be found. Shows its progress.
std::vector<Record> generate_openings(const OpeningsRequest& request);

// The openings that are built in for Gomocup's leagues, or none. Other lengths than five have few
// even positions, and get every distinct first move.
std::vector<Record> shipped_openings(BoardSize size, Rule rule);

// From a file or from the moves themselves. Each must fit the board and leave the game open.
absl::StatusOr<std::vector<Record>> load_openings(const std::string& source, BoardSize size,
                                                  Rule rule, Origin origin);

}  // namespace dolmen::gomoku
