#pragma once

#include <map>
#include <span>
#include <utility>
#include <vector>

#include "tools/training/net/pass.h"
#include "tools/training/quality.h"

namespace dolmen::gomoku::net {

// One thread's share of the work. The net must not change during a call.
class Learner {
 public:
  // `net` must outlive this.
  explicit Learner(const FloatNet& net);

  // Adds the gradient of the samples' loss to `gradient`, if there is one.
  FitQuality run(std::span<const Sample* const> samples, Parameters* gradient);

  // Of the last run: the weighted sum of all that training minimises.
  double loss() const { return loss_; }
  // Of its last sample.
  float value() const { return pass_.value; }
  std::span<const float> priorities() const { return priorities_; }

 private:
  Lines lines_of(const Sample& sample);
  void find_points(const Lines& lines);
  void look_ahead(const Lines& lines);
  void weigh_choice(FitQuality& tally);
  RowIndex place_of(RowIndex row) {
    return place_of_row_[row] != kNotInUse ? place_of_row_[row] : take_into_use(row);
  }
  RowIndex take_into_use(RowIndex row);

  static constexpr RowIndex kNotInUse = kRows;

  Pass pass_;
  const FloatNet* net_;
  // A batch uses few of the rows. Each is summed from its parts once, and they lie close together.
  std::vector<RowIndex> place_of_row_;
  std::vector<RowIndex> rows_in_use_;
  // By width and height.
  std::map<std::pair<int, int>, Lines> empty_boards_;
  std::vector<float> priorities_;
  // Of the loss, by the priorities before the look ahead.
  std::vector<float> slopes_;
  double loss_ = 0;
};

}  // namespace dolmen::gomoku::net
