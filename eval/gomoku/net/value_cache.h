#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/gomoku/zobrist.h"
#include "eval/gomoku/score.h"

namespace dolmen::gomoku {

// The values of recent positions. The same stones come up in many orders, and most often at the
// horizon, where the search does not consult its hash table.
class ValueCache {
 public:
  std::optional<Score> find(Hash hash) const {
    const std::uint64_t entry = entries_[hash % kSlots];
    if ((entry ^ hash) >> kValueBits != 0) return std::nullopt;
    return Score(static_cast<std::int16_t>(entry));
  }

  void store(Hash hash, Score value) {
    entries_[hash % kSlots] =
        (hash >> kValueBits << kValueBits) | static_cast<std::uint16_t>(value.units());
  }

 private:
  static constexpr int kValueBits = 16;
  // Few enough to stay in the second-level cache.
  static constexpr int kSlots = 1 << 14;

  // Each is a hash whose lowest bits give way to the value.
  std::vector<std::uint64_t> entries_ = std::vector<std::uint64_t>(kSlots);
};

}  // namespace dolmen::gomoku
