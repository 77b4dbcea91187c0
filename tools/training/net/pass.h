#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "eval/gomoku/net/tiles.h"
#include "tools/training/net/float_net.h"
#include "tools/training/net/samples.h"

// The net's arithmetic in floats, forwards and backwards, for one sample.
namespace dolmen::gomoku::net {

struct RowInUse {
  FloatRow value{};
  FloatRow gradient{};
};

struct PointInUse {
  FloatRow sum{};
  // Of the loss by that sum.
  FloatRow slope{};
};

// Each slope is that of the loss, by what stands before it.
struct TileInUse {
  FloatRow squares{};
  FloatRow by_squares{};
  FloatRow signals{};
  FloatRow by_signals{};
  // The activation of the region that starts here.
  FloatRow region{};
};

// A move on the shortlist.
struct FloatTrial {
  // One of its empty neighbours.
  struct Neighbour {
    std::uint16_t point = 0;
    RowIndex row_before = 0;
    RowIndex row_after = 0;
  };

  FloatRow change{};
  FloatHidden hidden{};
  std::array<Neighbour, kNeighbours> neighbours{};
  int neighbour_count = 0;
  // Its place among the sample's moves.
  int move = 0;
  // What it adds to that move's priority, and the slope of the loss by that.
  float bonus = 0;
  float slope = 0;
};

// Rows are named by their place in `rows`, and points by theirs in `points`.
struct Pass {
  // Set by `run_forwards`.
  PerTile<TileInUse> tiles{};
  FloatRow pooled{};
  FloatRow pooled_regions{};
  // Magnified by `kPeakBits`.
  FloatRow peaks{};
  FloatHidden first_bias{};
  FloatHidden first{};
  FloatHidden second{};
  FloatRow query{};
  // Set by `run_trials`.
  FloatHidden context{};
  FloatHidden trial_query{};

  // Set by the caller. Points that see no stone have rows of zeros, and share the last place.
  FloatTileLayer tile_layer{};
  // With the inputs and the outputs of each half exchanged, it takes slopes backwards.
  FloatTileLayer transposed_tile_layer{};
  const Sample* sample = nullptr;
  const FloatHead* head = nullptr;
  std::vector<RowInUse> rows;
  std::vector<PerDirection<RowIndex>> rows_of_point;
  std::vector<std::uint8_t> tile_of_point;
  PerPoint<std::uint16_t> place_of_point{};
  std::vector<FloatTrial> trials;

  // Set by `run_forwards`. The outputs are logits, and the priorities have no bonus yet.
  std::vector<PointInUse> points;
  std::vector<float> priorities;
  float value = 0;
};

void run_forwards(Pass& pass);
// Sets each trial's bonus.
void run_trials(Pass& pass);

// Takes the slopes of the loss by the outputs, those of the trials included, and adds its gradient
// to the rows and, for all other weights, to `gradient`.
void run_backwards(Pass& pass, float value_slope, std::span<const float> priority_slopes,
                   Parameters& gradient);

}  // namespace dolmen::gomoku::net
