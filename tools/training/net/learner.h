#pragma once

#include <span>
#include <vector>

#include "tools/training/net/backprop.h"
#include "tools/training/quality.h"

namespace dolmen::gomoku::net {

// Sums over samples, of which `FitQuality` has the means.
struct Tally {
  std::int64_t positions = 0;
  std::int64_t choices = 0;
  std::int64_t right_choices = 0;
  double value_loss = 0;
  double move_loss = 0;

  void operator+=(const Tally& other);
  FitQuality means() const;
};

// One thread's share of the work. The net must not change during a call.
class Learner {
 public:
  // What the loss of a choice counts beside that of a value.
  static constexpr float kMoveWeight = 0.15F;

  // `net` must outlive this.
  explicit Learner(const FloatNet& net);

  // Adds the gradient of the samples' loss to `gradient`, if there is one.
  Tally run(std::span<const Sample* const> samples, Parameters* gradient);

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
