#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/gomoku/board.h"
#include "engine/gomoku/position.h"
#include "eval/gomoku/evaluator.h"
#include "search/gomoku/core/events.h"
#include "search/gomoku/core/experience.h"
#include "search/gomoku/core/hash_table.h"
#include "search/gomoku/core/move_picker.h"
#include "search/gomoku/core/search_limits.h"
#include "search/gomoku/core/selectivity.h"
#include "search/gomoku/core/vcf.h"
#include "search/gomoku/core/whereabouts.h"

namespace dolmen::gomoku {

// The forced replies or, without pressure, all legal moves. The most promising come first.
struct RootMoves {
  std::vector<Candidate> moves;
  // Moves beyond this many lie far from the stones, and matter only if all others lose.
  int usual_count = 0;
};

// What one thread's search learns from, and leaves its mark on.
struct Knowledge {
  HashTable* table = nullptr;
  // This thread's own: sharing one costs two threads 31 Elo (12 to 49).
  Experience* experience = nullptr;
  // Null if there is no other thread.
  Whereabouts* whereabouts = nullptr;
};

// One thread's principal-variation search of one position. Mate distances count from the root.
// Once the meter has stopped, scores mean nothing.
class AlphaBeta {
 public:
  // The weights, the knowledge and the meter must outlive this.
  AlphaBeta(const Position& position, const Weights& weights, const Parameters& parameters,
            Knowledge knowledge, NodeMeter& meter);
  AlphaBeta(const AlphaBeta&) = delete;
  AlphaBeta& operator=(const AlphaBeta&) = delete;

  const Board& board() const { return board_; }
  Score evaluate();

  Pressure root_pressure() const;
  RootMoves root_moves();
  // A win at the root that needs no alpha-beta: a static one, one that an earlier search proved, or
  // one by fours. Every proof ends in these, so a win once announced is not lost for want of time.
  std::optional<ForcedWin> known_win();

  // Searches `candidate` as the next move of `node`, the board's position, and enters the result
  // there. Returns whether it raised alpha.
  bool try_move(Node& node, Candidate candidate);

  // The line behind the last move that raised alpha at the root.
  std::span<const Point> principal_variation() const { return frames_[0].line; }
  int longest_line() const { return longest_line_; }
  const EventCounts& counts() const { return counts_; }

 private:
  // What each ply keeps off the stack.
  struct Frame {
    MovePicker::Buffer buffer{};
    std::vector<Point> line;
    // Under a four, that of two plies before.
    Score evaluation;
    // Of the move that is being searched.
    Depth reduction;
  };

  Score search(Window window, Depth depth, NodeKind kind);

  // The stages of a node, in order. One that returns a score has settled the node.
  std::optional<Score> settle_by_rules(Node& node);
  Score settle_at_horizon(const Node& node, Score evaluation);
  std::optional<Score> settle_by_table(const Node& node, const HashEntry& entry) const;
  std::optional<Score> settle_by_evaluation(Node& node, const std::optional<HashEntry>& entry);
  std::optional<Score> settle_by_fours(const Node& node);
  std::optional<Score> settle_by_other_moves(Node& node, const HashEntry& entry);
  Score search_moves(Node& node);
  void learn(const Node& node, std::span<const Point> earlier_moves);

  // Counts the event that settled a node, and passes its score on.
  Score settled(Event event, Score score) {
    counts_.add(event);
    return score;
  }
  Score corrected_evaluation(const Node& node);
  Score score_of_move(const Node& node, Candidate candidate);
  Score score_of_win(const Node& node, const ForcedWin& win);
  Whereabouts* whereabouts_at(const Node& node) const;
  bool is_left_for_later(const Node& node, Point move) const;
  MovePicker picker_for(const Node& node);

  Parameters parameters_;
  Board board_;
  Evaluator evaluator_;
  HashTable* table_;
  NodeMeter* meter_;
  Vcf vcf_;
  Experience* experience_;
  Whereabouts* whereabouts_;
  // Grows with the deepest ply reached, within its reserved room.
  std::vector<Frame> frames_;
  int longest_line_ = 0;
  EventCounts counts_;
};

}  // namespace dolmen::gomoku
