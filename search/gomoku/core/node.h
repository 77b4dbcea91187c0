#pragma once

#include <cstdint>

#include "engine/gomoku/moves.h"
#include "engine/gomoku/point.h"
#include "eval/gomoku/score.h"
#include "search/gomoku/core/depth.h"

namespace dolmen::gomoku {

// The scores that matter: above `alpha` and below `beta`.
struct Window {
  Score alpha = -Score::infinity();
  Score beta = Score::infinity();

  constexpr Window for_opponent() const { return {-beta, -alpha}; }
  // Only asks whether a score beats alpha.
  constexpr Window null() const { return {alpha, alpha.next()}; }
};

// What a node is expected to do: lie on the principal variation, fail high, or fail low.
enum class NodeKind : std::uint8_t { kPrincipal, kCut, kAll };

// The state of one position in alpha-beta, handed from stage to stage.
struct Node {
  Window window;
  Depth depth;
  NodeKind kind = NodeKind::kPrincipal;
  int ply = 0;
  Pressure pressure = Pressure::kNone;
  Point hash_move;
  // A move to leave out, to learn what the others are worth.
  Point excluded_move;
  // Whether the evaluation is better than it was two plies before.
  bool is_improving = false;
  // Whether the hash move is far better than every other.
  bool hash_move_is_singular = false;

  Score best_score = -Score::infinity();
  // The last move that raised alpha.
  Point best_move;
  int moves_tried = 0;

  constexpr bool is_principal() const { return kind == NodeKind::kPrincipal; }
};

}  // namespace dolmen::gomoku
