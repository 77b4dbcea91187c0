#pragma once

#include <cstdint>
#include <random>
#include <vector>

#include "engine/gomoku/board.h"
#include "search/gomoku/core/searcher.h"

namespace dolmen::gomoku {

// Moves played in turn from the board's first position.
using Line = std::vector<Point>;

Line line_to(const Board& board);

// Finds positions that the search asks its weights about. Most of them lie off the line of any
// sensible game, so a net that has seen only games misjudges them.
class Explorer {
 public:
  struct Finding {
    SearchResult result;
    // From the empty board. Fewer than were asked for if the search met fewer.
    std::vector<Line> side_lines;
  };

  // `searcher` must have one thread, and outlive this.
  Explorer(Searcher& searcher, BoardSize size, Rule rule, std::uint64_t seed)
      : searcher_(&searcher), size_(size), rule_(rule), random_(seed) {}

  // Searches the position after `line` afresh, and draws some of the positions that it evaluates.
  Finding explore(const Line& line, std::uint64_t nodes, std::size_t draws);

 private:
  Searcher* searcher_;
  BoardSize size_;
  Rule rule_;
  std::mt19937_64 random_;
};

}  // namespace dolmen::gomoku
