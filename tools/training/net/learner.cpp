#include "tools/training/net/learner.h"

#include <algorithm>
#include <bit>
#include <cstddef>

#include "eval/gomoku/net/shortlist.h"

namespace dolmen::gomoku::net {
namespace {

// What the losses of a choice count beside that of a value. The priorities before the look ahead
// have a loss of their own, since they make the shortlist, and near the horizon are all there is.
constexpr float kMoveWeight = 0.05F;
constexpr float kShortlistWeight = 0.06F;

// The empty points that have a stone in one of their windows.
PointSet empty_points_in_reach(const Sample& sample) {
  std::array<std::uint32_t, kMaxSide + (2 * kReach)> padded{};
  for (const std::vector<Point>& stones : sample.stones.values) {
    for (const Point stone : stones) padded[stone.y() + kReach] |= 1U << stone.x();
  }
  PointSet::Rows rows{};
  for (int y = 0; y < sample.size.height; ++y) {
    const std::uint32_t own = padded[y + kReach];
    for (int steps = 1; steps <= kReach; ++steps) {
      const std::uint32_t others = padded[y + kReach - steps] | padded[y + kReach + steps];
      rows[y] |= others | ((others | own) << steps) | ((others | own) >> steps);
    }
    rows[y] &= ~own & ((1U << sample.size.width) - 1);
  }
  return PointSet(rows);
}

FloatTileLayer transposed(const FloatTileLayer& layer) {
  constexpr int kInputs = FloatTileLayer::kVectors;
  FloatTileLayer result{};
  for (int input = 0; input < kInputs; ++input) {
    for (int output = 0; output < FloatTileLayer::kLanes; ++output) {
      result[output % kInputs][(output / kInputs * kInputs) + input] = layer[input][output];
    }
  }
  return result;
}

}  // namespace

Learner::Learner(const FloatNet& net) : net_(&net), place_of_row_(kRows, kNotInUse) {}

RowIndex Learner::take_into_use(RowIndex row) {
  place_of_row_[row] = static_cast<RowIndex>(rows_in_use_.size());
  rows_in_use_.push_back(row);
  pass_.rows.push_back({.value = net_->row(row)});
  return place_of_row_[row];
}

Lines Learner::lines_of(const Sample& sample) {
  const std::pair size(sample.size.width, sample.size.height);
  if (!empty_boards_.contains(size)) {
    empty_boards_.emplace(size, Position(sample.size, Rule::kFreestyle));
  }
  Lines lines = empty_boards_.at(size);
  for (const Colour colour : kColours) {
    for (const Point stone : sample.stones[colour]) lines.toggle(stone, stone_of(colour));
  }
  return lines;
}

void Learner::find_points(const Lines& lines) {
  const PointSet in_reach = empty_points_in_reach(*pass_.sample);
  pass_.rows_of_point.resize(in_reach.size());
  pass_.tile_of_point.resize(in_reach.size());
  pass_.place_of_point.values.fill(static_cast<std::uint16_t>(pass_.rows_of_point.size()));
  std::uint16_t place = 0;
  in_reach.for_each([&](Point point) {
    const PerDirection<RowIndex> rows = rows_at(lines, point);
    for (const Direction direction : kDirections) {
      pass_.rows_of_point[place][direction] = place_of(rows[direction]);
    }
    pass_.tile_of_point[place] = static_cast<std::uint8_t>(tile_of(point));
    pass_.place_of_point[point] = place++;
  });
}

void Learner::look_ahead(const Lines& lines) {
  const Sample& sample = *pass_.sample;
  std::vector<std::int32_t> signals(sample.moves.size());
  std::ranges::transform(pass_.priorities, signals.begin(), [](float priority) {
    return static_cast<std::int32_t>(priority * (1 << kSignalBits));
  });
  const std::int32_t bar = bar_for_shortlist(signals, RegionalShape::kShortlist);

  pass_.trials.clear();
  for (int i = 0; i < std::ssize(signals); ++i) {
    if (signals[i] <= bar) continue;
    const Point move = sample.moves[i].point();
    const Neighbourhood around =
        NeighbourhoodTable::shared().of(lines_after(move, sample.mover, lines));
    FloatTrial& trial = pass_.trials.emplace_back();
    trial.move = i;
    for (std::uint32_t left = around.empty; left != 0; left &= left - 1) {
      const int n = std::countr_zero(left);
      trial.neighbours[trial.neighbour_count++] = {
          pass_.place_of_point[Point::from_index(move.index() + kNeighbourSteps[n])],
          place_of(around.before[n]), place_of(around.after[n])};
    }
  }
  run_trials(pass_);
  for (const FloatTrial& trial : pass_.trials) priorities_[trial.move] += trial.bonus;
}

void Learner::weigh_choice(FitQuality& tally) {
  const std::span chances = pass_.sample->chances;
  std::vector<float> final_slopes = priorities_;
  const float move_loss = move_loss_of(final_slopes, chances);
  tally.add_choice(move_loss, ranks_first_highest(priorities_));
  loss_ += (kMoveWeight * move_loss) + (kShortlistWeight * move_loss_of(slopes_, chances));
  for (std::size_t i = 0; i < slopes_.size(); ++i) {
    slopes_[i] = (kMoveWeight * final_slopes[i]) + (kShortlistWeight * slopes_[i]);
  }
  for (FloatTrial& trial : pass_.trials) trial.slope = kMoveWeight * final_slopes[trial.move];
}

FitQuality Learner::run(std::span<const Sample* const> samples, Parameters* gradient) {
  FitQuality tally;
  loss_ = 0;
  pass_.tile_layer = net_->parameters().tile_layer;
  pass_.transposed_tile_layer = transposed(pass_.tile_layer);
  for (const Sample* sample : samples) {
    pass_.sample = sample;
    pass_.head = &net_->parameters().heads[sample->mover];
    const Lines lines = lines_of(*sample);
    find_points(lines);
    run_forwards(pass_);
    const ValueLoss value = value_loss_of(pass_.value, sample->target);
    tally.add_position(value.loss);
    loss_ += value.loss;

    priorities_ = pass_.priorities;
    slopes_ = pass_.priorities;
    if (!sample->moves.empty()) {
      look_ahead(lines);
      weigh_choice(tally);
    }
    if (gradient != nullptr) run_backwards(pass_, value.slope, slopes_, *gradient);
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
