#pragma once

#include <cstdint>
#include <optional>

#include "engine/gomoku/moves.h"
#include "engine/gomoku/patterns.h"
#include "engine/gomoku/point.h"
#include "eval/gomoku/score.h"
#include "eval/gomoku/situation.h"
#include "search/gomoku/core/depth.h"
#include "search/gomoku/core/hash_table.h"
#include "search/gomoku/core/parameters.h"

// A node of alpha-beta, and the guesses about it that make the tree narrow. Each may miss a win,
// but none can invent one.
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
  // The evaluation, or what the hash table knows better.
  Score estimate;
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

// Between two positions that both look won, the evaluation's difference is mostly noise. Taken at
// face value it prunes the lines that lead to a proof, so the search damps it.
Score damped(Score score, const Parameters& parameters);
Score undamped(Score score, const Parameters& parameters);

// What to report for an `evaluation` that ends `node` at or above beta. It ended the node because
// it is high, so it errs on that side, and the table would pass the error on.
Score tempered(const Node& node, Score evaluation, const Parameters& parameters);

// Whether the evaluation, or a win by fours, has the last word.
bool is_at_horizon(const Node& node, const Parameters& parameters);

// How much work the order of the moves is worth.
Care care_for(const Node& node, const Parameters& parameters);

// What the next move from `node`, which makes `threat`, costs in depth.
Depth move_cost(const Node& node, Threat threat, const Parameters& parameters);

// Whether the estimate is so far above beta that the moves need no search.
bool is_futile_to_oppose(const Node& node, const Parameters& parameters);

// Whether the estimate is so far below alpha that only a win by fours could help.
bool is_hopeless(const Node& node, const Parameters& parameters);

// The score that another move must reach for the hash move not to be singular. Nothing if that is
// not worth finding out.
std::optional<Score> bar_for_singularity(const Node& node, const HashEntry& entry,
                                         const Parameters& parameters);

// A position without a hash move has not mattered so far, and gets less depth.
Depth reduction_for_novelty(const Node& node, const Parameters& parameters);

// Whether the moves not yet tried can be left out, for their number or for the next one's priority.
// Never while all moves so far lose.
bool has_tried_enough(const Node& node, const Parameters& parameters);
bool is_too_unlikely(const Node& node, Score shortfall, const Parameters& parameters);

// How much less deep to search, at first, the next move from `node`, which makes `threat`.
Depth reduction(const Node& node, Threat threat, Score shortfall, const Parameters& parameters);

// The depth to give back after a move that was searched with `reduction`, and that lowered its
// side's evaluation by `loss`.
Depth relief_in_hindsight(Depth reduction, Score loss, const Parameters& parameters);

}  // namespace dolmen::gomoku
