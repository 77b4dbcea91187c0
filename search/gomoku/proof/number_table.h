#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <new>
#include <optional>
#include <span>

#include "engine/gomoku/point.h"
#include "engine/gomoku/zobrist.h"
#include "search/zeroed_memory.h"

namespace dolmen::gomoku {

// Estimates of the work that it takes to show that the side to move succeeds, and that it fails.
// The attacker succeeds by winning, and the defender by not losing.
struct ProofNumbers {
  static constexpr std::uint32_t kInfinite = 1U << 30;

  std::uint32_t to_succeed = 1;
  std::uint32_t to_fail = 1;

  static constexpr ProofNumbers success() { return {0, kInfinite}; }
  static constexpr ProofNumbers failure() { return {kInfinite, 0}; }

  constexpr bool has_succeeded() const { return to_succeed == 0; }
  constexpr bool has_failed() const { return to_fail == 0; }
};

// What proof-number search knows of a position.
struct NumberEntry {
  ProofNumbers numbers;
  // The move that succeeds, if one is needed.
  Point move;
};

// A hash table of fixed size. What took the least work to learn gives way first.
class NumberTable {
 public:
  explicit NumberTable(std::size_t bytes) : memory_(std::max(bytes, sizeof(Bucket))) {
    if (memory_.data() == nullptr) throw std::bad_alloc();
    buckets_ = {static_cast<Bucket*>(memory_.data()),
                std::max<std::size_t>(bytes / sizeof(Bucket), 1)};
  }

  std::optional<NumberEntry> find(Hash key) const {
    for (const Slot& slot : bucket_for(key)) {
      if (slot.key == key && slot.work > 0) return slot.entry;
    }
    return std::nullopt;
  }

  void store(Hash key, const NumberEntry& entry, std::uint64_t work) {
    Bucket& bucket = bucket_for(key);
    Slot* slot = std::ranges::find(bucket.data(), bucket.data() + bucket.size(), key, &Slot::key);
    if (slot == bucket.data() + bucket.size()) {
      slot = &*std::ranges::min_element(bucket, {}, &Slot::work);
    } else {
      work += slot->work;
    }
    *slot = {key, entry, static_cast<std::uint32_t>(std::min<std::uint64_t>(work + 1, UINT32_MAX))};
  }

 private:
  struct Slot {
    Hash key;
    NumberEntry entry;
    // Zero in a free slot.
    std::uint32_t work;
  };
  using Bucket = std::array<Slot, 4>;

  Bucket& bucket_for(Hash key) const { return buckets_[key % buckets_.size()]; }

  ZeroedMemory memory_;
  std::span<Bucket> buckets_;
};

}  // namespace dolmen::gomoku
