#pragma once

#include <deque>
#include <map>
#include <span>
#include <vector>

#include "engine/gomoku/lines.h"
#include "eval/gomoku/net/net.h"
#include "tools/training/lessons.h"

namespace dolmen::gomoku::net {

struct SampleMove {
  Point point;
  MoveTraits::Lanes traits{};
};

// A position as the trainer of the net keeps it. Its rows take too much room, and are looked up
// again each time.
struct Sample {
  const Lines* empty_board = nullptr;
  // The position is that after `length` moves of the game.
  const Game* game = nullptr;
  int length = 0;
  Tempo tempo;
  int ranking = 0;
  // The chance that the side to move wins, with a draw as half.
  float target = 0;
  // The search chose the first. May be empty.
  std::vector<SampleMove> moves;

  Colour mover() const { return game->mover_of(length); }
};

// Owns what its samples point to.
class Samples {
 public:
  // `score_share` of a target is the search's hindsight, and the rest the game's result.
  Samples(std::span<const SelfplayGame> games, float score_share);
  Samples(const Samples&) = delete;
  Samples& operator=(const Samples&) = delete;

  std::span<const Sample> list() const { return list_; }

 private:
  // By width and height.
  std::map<std::pair<int, int>, Lines> empty_boards_;
  std::deque<Game> games_;
  std::vector<Sample> list_;
};

struct PointRows {
  Point point;
  PerDirection<RowIndex> rows{};
};

// The empty points that have a stone in one of their windows. The rows of other windows are zero.
void find_rows(const Sample& sample, std::vector<PointRows>& points);

}  // namespace dolmen::gomoku::net
