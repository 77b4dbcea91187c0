#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <vector>

#include "engine/gomoku/position.h"

namespace dolmen::gomoku {

// Moves played in turn, Black first.
using Opening = std::vector<Point>;

// Throws a few stones on a small patch of the board. A seed gives the same throws everywhere.
class Scatter {
 public:
  struct Kind {
    int stones = 0;
    bool near_edge = false;
  };

  Scatter(BoardSize size, std::uint64_t seed) : size_(size), random_(seed) {}

  Kind random_kind();
  Opening next(Kind kind);

 private:
  int random_below(int limit) { return static_cast<int>(random_() % limit); }
  Point random_anchor(bool near_edge);

  BoardSize size_;
  std::mt19937_64 random_;
};

// Nothing if a move is illegal, or the side to move must answer a threat. A forced move gets no
// search, so its score would say nothing.
std::optional<Position> quiet_position_after(const Opening& opening, BoardSize size, Rule rule);

}  // namespace dolmen::gomoku
