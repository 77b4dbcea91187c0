#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/gomoku/board.h"
#include "eval/gomoku/evaluator.h"
#include "search/gomoku/core/supervisor.h"
#include "search/gomoku/core/vcf.h"
#include "search/gomoku/proof/number_table.h"
#include "search/gomoku/proof/open_rows.h"

namespace dolmen::gomoku {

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
