#pragma once

#include <span>
#include <vector>

#include "tools/training/net/float_net.h"
#include "tools/training/net/samples.h"
#include "tools/training/quality.h"

namespace dolmen::gomoku::net {

struct RowInUse {
  FloatVector value{};
  FloatVector gradient{};
};

// The net's arithmetic in floats, forwards and backwards, for one sample. It is in backprop.cpp.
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

// One thread's share of the work. The net must not change during a call.
class Learner {
 public:
  // What the loss of a choice counts beside that of a value.
  static constexpr float kMoveWeight = 0.15F;

  // `net` must outlive this.
  explicit Learner(const FloatNet& net);

  // Adds the gradient of the samples' loss to `gradient`, if there is one.
  FitQuality run(std::span<const Sample* const> samples, Parameters* gradient);

  // Of the last sample that was run.
  float value() const { return pass_.value; }
  std::span<const float> priorities() const { return pass_.priorities; }

 private:
  RowIndex take_into_use(RowIndex row);

  Pass pass_;
  const FloatNet* net_;
  // A batch uses few of the rows. Each is summed from its parts once, and they lie close together.
  std::vector<RowIndex> place_of_row_;
  std::vector<RowIndex> rows_in_use_;
};

}  // namespace dolmen::gomoku::net
