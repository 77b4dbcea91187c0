#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <new>
#include <optional>
#include <span>
#include <vector>

#include "engine/gomoku/board.h"
#include "eval/gomoku/evaluator.h"
#include "search/gomoku/core/search_limits.h"
#include "search/gomoku/core/vcf.h"
#include "search/gomoku/proof/open_rows.h"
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

// The moves that an attacker may use. Only with all of them does a failure prove anything.
enum class Arsenal : std::uint8_t { kFours, kThreats, kAllMoves };

// Whether one side can force a win.
struct Question {
  Colour attacker = Colour::kBlack;
  Arsenal arsenal = Arsenal::kThreats;

  // Of this question about a position, in a `NumberTable`.
  Hash key_for(Hash position) const;
};

// Depth-first proof-number search (df-pn). The policy sets the first estimates, so the likely
// attacks and defences are examined first. Every defence that could matter is.
class NumberSearch {
 public:
  // All but `position` must outlive this.
  NumberSearch(const Position& position, Question question, const Weights& weights,
               NumberTable& table, NodeMeter& meter);
  NumberSearch(const NumberSearch&) = delete;
  NumberSearch& operator=(const NumberSearch&) = delete;

  // Until the question is answered or the meter stops. A later search goes on from the table.
  NumberEntry run();

 private:
  struct Child {
    Point move;
    // For the side to move there.
    ProofNumbers numbers;
  };

  NumberEntry search(ProofNumbers thresholds);
  NumberEntry search_children(std::span<Child> children, ProofNumbers thresholds);
  ProofNumbers search_after(Point move, ProofNumbers thresholds);
  std::optional<NumberEntry> settle(Pressure pressure, bool is_new);
  PointSet moves_under(Pressure pressure) const;
  void list_children(Pressure pressure, std::vector<Child>& children);
  void estimate_costs(Pressure pressure);

  bool attacker_moves() const { return board_.to_move() == question_.attacker; }

  Question question_;
  Board board_;
  Evaluator evaluator_;
  // Only with all moves: otherwise the attacker runs out of threats long before it runs out of
  // rows.
  std::optional<OpenRows> rows_;
  NumberTable* table_;
  NodeMeter* meter_;
  Vcf vcf_;
  std::uint64_t visits_ = 0;
  // By ply.
  std::vector<std::vector<Child>> children_;
  // Scratch space for `list_children`.
  std::vector<Point> moves_;
  std::vector<std::int32_t> costs_;
};

}  // namespace dolmen::gomoku
