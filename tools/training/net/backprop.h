#pragma once

#include <span>
#include <vector>

#include "tools/training/net/float_net.h"
#include "tools/training/net/samples.h"

// The net's arithmetic in floats, forwards and backwards, for one sample.
namespace dolmen::gomoku::net {

struct RowInUse {
  FloatVector value{};
  FloatVector gradient{};
};

struct Pass {
  // Set by the caller. The points' rows are indices into `rows`.
  const Sample* sample = nullptr;
  const FloatHead* head = nullptr;
  std::vector<PointRows> points;
  std::vector<RowInUse> rows;

  // Set by `run_forwards`. The outputs are logits.
  float value = 0;
  std::vector<float> priorities;
  // One for each point, and a last of zeros for a move that is none of them.
  std::vector<FloatVector> activations;
  std::vector<int> activation_of_move;
  FloatVector pooled{};
  FloatVector first{};
  FloatVector second{};
  FloatVector query{};
};

void run_forwards(Pass& pass);

// Takes the slopes of the loss by the outputs, and adds its gradient to `head_gradient` and to the
// rows.
void run_backwards(Pass& pass, float value_slope, std::span<const float> priority_slopes,
                   FloatHead& head_gradient);

}  // namespace dolmen::gomoku::net
