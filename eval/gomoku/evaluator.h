#pragma once

#include <cstdint>
#include <span>
#include <variant>
#include <vector>

#include "engine/gomoku/board.h"
#include "engine/gomoku/moves.h"
#include "engine/gomoku/position.h"
#include "eval/gomoku/net/evaluator.h"
#include "eval/gomoku/score.h"
#include "eval/gomoku/tables/evaluator.h"
#include "eval/gomoku/weights.h"

namespace dolmen::gomoku {

// Judges positions and moves along one line of play, with whichever kind of weights it is given.
// It is told of every move. Each `board` must be in the position that the pushed moves lead to.
class Evaluator {
 public:
  // `weights` must outlive the evaluator.
  Evaluator(const Weights& weights, const Board& board)
      : kind_(std::visit([&](const auto& kind) { return kind_for(kind, board); }, weights)) {}

  // Call after `board` has played a move.
  void push(const Board& board) {
    std::visit([&](auto& kind) { kind.push(board); }, kind_);
  }
  void pop() {
    std::visit([](auto& kind) { kind.pop(); }, kind_);
  }

  Score evaluate(const Board& board) {
    return std::visit([&](auto& kind) { return kind.evaluate(board); }, kind_);
  }

  // Writes a priority for each move. A move whose priority is higher by `Score::kUnitsPerLogit` is
  // e times as likely to be the best. With a look ahead, it depends on which other moves are
  // listed.
  void prioritise(const Board& board, Pressure pressure, Care care, std::span<const Point> moves,
                  std::span<std::int32_t> priorities) {
    std::visit([&](auto& kind) { kind.prioritise(board, pressure, care, moves, priorities); },
               kind_);
  }

 private:
  using Kind =
      std::variant<TableEvaluator, NetEvaluator<net::PlainShape>, NetEvaluator<net::RegionalShape>>;

  static Kind kind_for(const Tables& tables, const Board& board) {
    return Kind(std::in_place_type<TableEvaluator>, tables, board);
  }
  template <typename NetShape>
  static Kind kind_for(const NetOf<NetShape>& net, const Board& board) {
    return Kind(std::in_place_type<NetEvaluator<NetShape>>, net, board);
  }

  Kind kind_;
};

struct MoveWeight {
  Point move;
  // The chance, before any search, that it is the best move.
  double weight = 0;
};

// The moves that the search would consider first, heaviest first. Their weights sum to 1.
std::vector<MoveWeight> weigh_moves(const Position& position, const Weights& weights);

}  // namespace dolmen::gomoku
