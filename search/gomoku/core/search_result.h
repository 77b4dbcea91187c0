#pragma once

#include <cstdint>
#include <vector>

#include "engine/gomoku/point.h"
#include "eval/gomoku/score.h"
#include "search/clock.h"

namespace dolmen::gomoku {

struct SearchResult {
  // The best move, then the play expected to follow. Never empty.
  std::vector<Point> line;
  Score score;
  // The iteration that the line comes from, and the longest line that any iteration reached.
  int depth = 0;
  int longest_line = 0;
  // Moves played on the board, in alpha-beta and in the search by fours, by all threads.
  std::uint64_t nodes = 0;
  Duration elapsed{};

  Point move() const { return line.front(); }
};

// Turns the result for the position after `move` into one for the position before it.
inline SearchResult preceded_by(Point move, SearchResult result) {
  result.line.insert(result.line.begin(), move);
  result.score = (-result.score).seen_from_later(-1);
  return result;
}

}  // namespace dolmen::gomoku
