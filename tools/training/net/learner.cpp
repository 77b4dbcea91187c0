#include "tools/training/net/learner.h"

#include <cstddef>
#include <limits>

namespace dolmen::gomoku::net {
namespace {

constexpr RowIndex kNotInUse = std::numeric_limits<RowIndex>::max();

}  // namespace

Learner::Learner(const FloatNet& net) : net_(&net), place_of_row_(kRows, kNotInUse) {}

RowIndex Learner::take_into_use(RowIndex row) {
  place_of_row_[row] = static_cast<RowIndex>(rows_in_use_.size());
  rows_in_use_.push_back(row);
  pass_.rows.push_back({.value = net_->row(row)});
  return place_of_row_[row];
}

FitQuality Learner::run(std::span<const Sample* const> samples, Parameters* gradient) {
  FitQuality tally;
  std::vector<float> slopes;
  for (const Sample* sample : samples) {
    pass_.sample = sample;
    pass_.head = &net_->parameters().heads[sample->mover()];
    find_rows(*sample, pass_.points);
    for (PointRows& point : pass_.points) {
      for (RowIndex& row : point.rows.values) {
        row = place_of_row_[row] != kNotInUse ? place_of_row_[row] : take_into_use(row);
      }
    }
    run_forwards(pass_);

    const ValueLoss value = value_loss_of(pass_.value, sample->target);
    tally.add_position(value.loss);
    slopes = pass_.priorities;
    if (!slopes.empty()) {
      tally.add_choice(move_loss_of(slopes), ranks_first_highest(pass_.priorities));
    }
    if (gradient == nullptr) continue;
    for (float& slope : slopes) slope *= kMoveWeight;
    run_backwards(pass_, value.slope, slopes, gradient->heads[sample->mover()]);
  }

  for (std::size_t i = 0; i < rows_in_use_.size(); ++i) {
    if (gradient != nullptr) net_->add_to_parts(rows_in_use_[i], pass_.rows[i].gradient, *gradient);
    place_of_row_[rows_in_use_[i]] = kNotInUse;
  }
  rows_in_use_.clear();
  pass_.rows.clear();
  return tally;
}

}  // namespace dolmen::gomoku::net
