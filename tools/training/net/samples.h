#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "eval/gomoku/net/head.h"
#include "tools/training/corpus.h"

namespace dolmen::gomoku::net {

// In 16 bits, since moves take most of the trainer's memory.
class SampleMove {
 public:
  SampleMove(Point point, Threat movers, Threat waiters)
      : bits_(static_cast<std::uint16_t>(point.index() | (static_cast<int>(movers) << kMovers) |
                                         (static_cast<int>(waiters) << kWaiters))) {}

  Point point() const { return Point::from_index(bits_ % Point::kIndexCount); }
  // As numbers of a `Threat`.
  int movers_threat() const { return (bits_ >> kMovers) % kThreatCount; }
  int waiters_threat() const { return bits_ >> kWaiters; }

 private:
  static_assert(kThreatCount == 8);
  static constexpr int kMovers = Point::kIndexBits;
  static constexpr int kWaiters = kMovers + 3;

  std::uint16_t bits_;
};

// A position as the trainer of the net keeps it. Its rows take too much room, and are looked up
// again each time.
struct Sample {
  BoardSize size;
  PerColour<std::vector<Point>> stones;
  Colour mover = Colour::kBlack;
  Point movers_last_stone;
  Point waiters_last_stone;
  Tempo tempo;
  int ranking = 0;
  // The chance that the side to move wins, with a draw as half.
  float target = 0;
  // As in a `Lesson`.
  std::vector<SampleMove> moves;
  std::vector<float> chances;

  // Where a head keeps the priority of each `Trait` of `move`.
  std::array<Place, kTraits> traits_of(SampleMove move) const {
    return {Place{vector_of(Trait::kMoversThreat, ranking), move.movers_threat()},
            {vector_of(Trait::kWaitersThreat, ranking), move.waiters_threat()},
            {vector_of(Trait::kMoversNearness, ranking),
             kOffsetClasses[offset_of(move.point(), movers_last_stone)]},
            {vector_of(Trait::kWaitersNearness, ranking),
             kOffsetClasses[offset_of(move.point(), waiters_last_stone)]}};
  }
};

// `score_share` of a target is the lesson's hindsight, and the rest the game's result.
std::vector<Sample> samples_from(std::span<const TrainingGame> games, float score_share,
                                 int threads = 1);

}  // namespace dolmen::gomoku::net
