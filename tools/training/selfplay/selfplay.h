#pragma once

#include <cstdint>
#include <functional>

#include "absl/status/statusor.h"
#include "eval/gomoku/weights.h"
#include "protocol/gomoku/formats/selfplay.h"
#include "protocol/io/file_name.h"
#include "tools/jobs/append_file.h"
#include "tools/jobs/shard.h"

namespace dolmen::gomoku {

struct SelfplayPlan {
  Weights weights;
  // Takes their place if the file that is resumed was played with these. May be null.
  const Weights* other_weights = nullptr;
  Shard shard;
  FileName out;
  // May be empty.
  std::function<bool()> is_interrupted;
  // Its checksum is taken from the weights.
  Recipe recipe = {.nodes = 5000, .seed = 1};
  // In all shards.
  std::uint32_t games = 1000;
  int threads = 1;
  IfExists if_exists = IfExists::kRefuse;
};

// Of all the games in the file.
struct SelfplayTotals {
  std::int64_t games = 0;
  std::int64_t positions = 0;
  PerColour<std::int64_t> wins{};
  // Games in which a side announced a win, and then did not win.
  std::int64_t broken_promises = 0;

  std::int64_t draws() const { return games - wins[Colour::kBlack] - wins[Colour::kWhite]; }
};

// Appends each game as it ends.
absl::StatusOr<SelfplayTotals> run_selfplay(const SelfplayPlan& plan);

}  // namespace dolmen::gomoku
