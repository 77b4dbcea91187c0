#include "tools/training/net/pass.h"

#include <cstddef>

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tools/training/net/pass.cpp"
#include "hwy/foreach_target.h"  // Must come before highway.h.
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace dolmen::gomoku::net::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<float, kHidden / 2>;
using Floats = hn::Vec<Tag>;
template <int Size>
using Numbers = VectorOf<float, Size>;

constexpr int kWidth = FloatHead::kWidth;
constexpr int kView = RegionalShape::kViewChannels;
constexpr float kTopSignal = signal_to_float(kMaxSignal);
constexpr float kTopActivation = signal_to_float(kMaxActivation);
constexpr float kTopInput = signal_to_float(kMaxLayerInput);
template <int Size>
constexpr float kTopQuery = signal_to_float(max_query_for(Size));
constexpr float kSquareScale = 1.0F / (1 << (kSquareShift - kSignalBits));
constexpr float kChangeScale = kSquareScale * (1 << kChangeBits);
constexpr float kPeakScale = 1 << kPeakBits;
constexpr float kTileScale = kSquareScale / (1 << (kTileShift - kFactorBits));

HWY_INLINE int lanes() { return static_cast<int>(hn::Lanes(Tag())); }
HWY_INLINE Floats all(float number) { return hn::Set(Tag(), number); }
template <int Size>
HWY_INLINE Floats load(const Numbers<Size>& vector, int i) {
  return hn::Load(Tag(), &vector[i]);
}
template <int Size>
HWY_INLINE void store(Floats floats, Numbers<Size>& vector, int i) {
  hn::Store(floats, Tag(), &vector[i]);
}
template <int Size>
HWY_INLINE void add(Floats floats, Numbers<Size>& vector, int i) {
  store(hn::Add(load(vector, i), floats), vector, i);
}

template <int Size>
HWY_INLINE void add_scaled(float scale, const Numbers<Size>& vector, Numbers<Size>& sum) {
  for (int i = 0; i < Size; i += lanes()) {
    store(hn::MulAdd(all(scale), load(vector, i), load(sum, i)), sum, i);
  }
}

template <int Size>
HWY_INLINE float dot(const Numbers<Size>& a, const Numbers<Size>& b) {
  Floats sum = all(0);
  for (int i = 0; i < Size; i += lanes()) sum = hn::MulAdd(load(a, i), load(b, i), sum);
  return hn::GetLane(hn::SumOfLanes(Tag(), sum));
}

template <int Size>
HWY_INLINE Numbers<Size> clipped(const Numbers<Size>& vector, float lowest, float highest) {
  Numbers<Size> result;
  for (int i = 0; i < Size; i += lanes()) {
    store(hn::Clamp(load(vector, i), all(lowest), all(highest)), result, i);
  }
  return result;
}

HWY_INLINE Floats activation(Floats sum) { return hn::Clamp(sum, all(0), all(kTopActivation)); }

// No gradient flows back through a number that was clipped.
HWY_INLINE Floats unless_clipped(Floats slope, Floats value, float lowest, float highest) {
  return hn::IfThenElseZero(hn::And(hn::Gt(value, all(lowest)), hn::Lt(value, all(highest))),
                            slope);
}

template <int Size>
HWY_INLINE void gate(Numbers<Size>& slopes, const Numbers<Size>& values, float lowest,
                     float highest) {
  for (int i = 0; i < Size; i += lanes()) {
    store(unless_clipped(load(slopes, i), load(values, i), lowest, highest), slopes, i);
  }
}

// Half the slope of the square of the activation of `sum`.
HWY_INLINE Floats square_slope(Floats sum) { return unless_clipped(sum, sum, 0, kTopActivation); }

template <int Inputs, int Outputs>
Numbers<Outputs> layer_forwards(const Layer<float, Inputs, Outputs>& layer,
                                const Numbers<Inputs>& inputs, const Numbers<Outputs>& bias) {
  Numbers<Outputs> outputs = bias;
  for (int i = 0; i < Inputs; ++i) add_scaled(inputs[i], layer[i], outputs);
  return outputs;
}

template <int Inputs, int Outputs>
void layer_backwards(const Layer<float, Inputs, Outputs>& layer, const Numbers<Inputs>& inputs,
                     const Numbers<Outputs>& output_slopes, Layer<float, Inputs, Outputs>& gradient,
                     Numbers<Inputs>& input_slopes) {
  // A copy can stay in registers, since the gradient cannot overlap it.
  const Numbers<Outputs> slopes = output_slopes;
  for (int i = 0; i < Inputs; ++i) {
    add_scaled(inputs[i], slopes, gradient[i]);
    input_slopes[i] += dot(layer[i], slopes);
  }
}

// For the layers that follow the first and have a bias for each ranking.
template <int Size>
Numbers<Size> query_forwards(const Pass& pass, const Layer<float, kHidden, Size>& layer,
                             const Signals<float, kRankings, Size>& biases) {
  return clipped(layer_forwards(layer, pass.first, biases[pass.sample->ranking]), -kTopQuery<Size>,
                 kTopQuery<Size>);
}

template <int Size>
void query_backwards(const Pass& pass, const Layer<float, kHidden, Size>& layer,
                     const Numbers<Size>& outputs, Numbers<Size>& slopes,
                     Layer<float, kHidden, Size>& layer_gradient,
                     Signals<float, kRankings, Size>& bias_gradient, FloatHidden& by_first) {
  gate(slopes, outputs, -kTopQuery<Size>, kTopQuery<Size>);
  add_scaled(1, slopes, bias_gradient[pass.sample->ranking]);
  layer_backwards(layer, pass.first, slopes, layer_gradient, by_first);
}

HWY_INLINE PointInUse& point_of(Pass& pass, SampleMove move) {
  return pass.points[pass.place_of_point[move.point()]];
}

HWY_INLINE TileGrid grid_of(const Pass& pass) { return TileGrid::of(pass.sample->size); }

// The sum of the two views, and then their difference.
HWY_INLINE FloatRow folded(const FloatRow& row, float scale = 1) {
  FloatRow result;
  for (int i = 0; i < kView; i += lanes()) {
    store(hn::Mul(all(scale), hn::Add(load(row, i), load(row, kView + i))), result, i);
    store(hn::Mul(all(scale), hn::Sub(load(row, i), load(row, kView + i))), result, kView + i);
  }
  return result;
}

HWY_INLINE FloatRow through_tile_layer(const FloatTileLayer& layer, const FloatRow& row) {
  const FloatRow inputs = folded(row);
  FloatRow halves;
  HWY_UNROLL(2)
  for (int i = 0; i < kWidth; i += lanes()) {
    const float* own_inputs = &inputs[i < kView ? 0 : kView];
    Floats sum = all(0);
    HWY_UNROLL(16)
    for (int input = 0; input < kView; ++input) {
      sum = hn::MulAdd(all(own_inputs[input]), load(layer[input], i), sum);
    }
    store(sum, halves, i);
  }
  return folded(halves, kTileScale);
}

void points_forwards(Pass& pass) {
  grid_of(pass).for_each_tile([&](int tile) HWY_ATTR { pass.tiles[tile].squares = {}; });
  const std::size_t count = pass.rows_of_point.size();
  pass.points.resize(count + 1);
  PointInUse* point = pass.points.data();
  const std::uint8_t* tile = pass.tile_of_point.data();
  const RowInUse* rows = pass.rows.data();
  for (const PerDirection<RowIndex>& its_rows : pass.rows_of_point) {
    const auto [a, b, c, d] = its_rows.values;
    FloatRow& squares = pass.tiles[*tile++].squares;
    for (int i = 0; i < kWidth; i += lanes()) {
      const Floats sum = hn::Add(hn::Add(load(rows[a].value, i), load(rows[b].value, i)),
                                 hn::Add(load(rows[c].value, i), load(rows[d].value, i)));
      store(sum, point->sum, i);
      store(all(0), point->slope, i);
      store(hn::MulAdd(activation(sum), activation(sum), load(squares, i)), squares, i);
    }
    ++point;
  }
  *point = {};
}

void tiles_forwards(Pass& pass) {
  FloatRow pooled{};
  grid_of(pass).for_each_tile([&](int index) HWY_ATTR {
    TileInUse& tile = pass.tiles[index];
    add_scaled(kSquareScale, tile.squares, pooled);
    tile.signals =
        clipped(through_tile_layer(pass.tile_layer, tile.squares), -kTopSignal, kTopSignal);
    tile.by_signals = {};
  });
  pass.pooled = clipped(pooled, 0, kTopInput);
}

void regions_forwards(Pass& pass) {
  FloatRow sums{};
  pass.peaks = {};
  grid_of(pass).for_each_region([&](int first) HWY_ATTR {
    for (int i = 0; i < kWidth; i += lanes()) {
      Floats excess = hn::Neg(hn::Abs(load(pass.head->regions.thresholds[0], i)));
      for (const int step : kRegionSteps) {
        excess = hn::Add(excess, load(pass.tiles[first + step].signals, i));
      }
      const Floats region = hn::Max(excess, all(0));
      store(region, pass.tiles[first].region, i);
      add(region, sums, i);
      store(hn::Max(hn::Mul(all(kPeakScale), region), load(pass.peaks, i)), pass.peaks, i);
    }
  });
  pass.pooled_regions = clipped(sums, 0, kTopInput);
}

void moves_forwards(Pass& pass) {
  const Sample& sample = *pass.sample;
  const FloatHead& head = *pass.head;
  pass.priorities.resize(sample.moves.size());
  pass.query = query_forwards(pass, head.query, head.query_bias);
  for (std::size_t i = 0; i < sample.moves.size(); ++i) {
    const SampleMove move = sample.moves[i];
    float priority = dot(clipped(point_of(pass, move).sum, 0, kTopActivation), pass.query);
    for (const Place trait : sample.traits_of(move)) {
      priority += head.traits[trait.vector][trait.lane];
    }
    pass.priorities[i] = priority;
  }
}

void forwards(Pass& pass) {
  const Tempo tempo = pass.sample->tempo;
  const FloatHead& head = *pass.head;
  points_forwards(pass);
  tiles_forwards(pass);
  regions_forwards(pass);
  FloatHidden bias = head.movers_tempo[tempo.movers];
  add_scaled(1, head.waiters_tempo[tempo.waiters], bias);
  bias = layer_forwards(head.regions.peaks, pass.peaks, bias);
  pass.first_bias =
      clipped(layer_forwards(head.regions.sums, pass.pooled_regions, bias), -kTopInput, kTopInput);
  pass.first = clipped(layer_forwards(head.first, pass.pooled, pass.first_bias), 0, kTopInput);
  pass.second = clipped(layer_forwards(head.second, pass.first, head.second_bias[0]), 0, kTopInput);
  pass.value = dot(pass.second, head.value[0]);
  moves_forwards(pass);
}

HWY_INLINE std::span<const FloatTrial::Neighbour> neighbours_of(const FloatTrial& trial) {
  return std::span(trial.neighbours).first(trial.neighbour_count);
}

HWY_INLINE Floats sum_after(Floats before, const RowInUse* rows, FloatTrial::Neighbour neighbour,
                            int i) {
  return hn::Add(hn::Sub(before, load(rows[neighbour.row_before].value, i)),
                 load(rows[neighbour.row_after].value, i));
}

FloatRow change_by(const FloatTrial& trial, Pass& pass) {
  const PointInUse* points = pass.points.data();
  const RowInUse* rows = pass.rows.data();
  FloatRow gains{};
  FloatRow losses = clipped(point_of(pass, pass.sample->moves[trial.move]).sum, 0, kTopActivation);
  for (int i = 0; i < kWidth; i += lanes()) {
    store(hn::Mul(load(losses, i), load(losses, i)), losses, i);
  }
  for (const FloatTrial::Neighbour neighbour : neighbours_of(trial)) {
    for (int i = 0; i < kWidth; i += lanes()) {
      const Floats sum = load(points[neighbour.point].sum, i);
      const Floats after = activation(sum_after(sum, rows, neighbour, i));
      const Floats before = activation(sum);
      store(hn::MulAdd(after, after, load(gains, i)), gains, i);
      store(hn::MulAdd(before, before, load(losses, i)), losses, i);
    }
  }
  FloatRow change{};
  add_scaled(kChangeScale, gains, change);
  add_scaled(-kChangeScale, losses, change);
  return change;
}

void trials_forwards(Pass& pass) {
  const auto& weights = pass.head->look_ahead;
  pass.context = query_forwards(pass, weights.context, weights.context_bias);
  pass.trial_query = query_forwards(pass, weights.query, weights.query_bias);
  for (FloatTrial& trial : pass.trials) {
    const SampleMove move = pass.sample->moves[trial.move];
    trial.change = change_by(trial, pass);
    FloatHidden bias = pass.context;
    add_scaled(1, weights.movers_threat[move.movers_threat()], bias);
    add_scaled(1, weights.waiters_threat[move.waiters_threat()], bias);
    trial.hidden = clipped(layer_forwards(weights.change, trial.change, bias), 0, kTopActivation);
    trial.bonus = dot(trial.hidden, pass.trial_query);
  }
}

void change_backwards(const FloatTrial& trial, const FloatRow& by_change, Pass& pass) {
  FloatRow by_square{};
  add_scaled(2 * kChangeScale, by_change, by_square);
  PointInUse& own = point_of(pass, pass.sample->moves[trial.move]);
  for (int i = 0; i < kWidth; i += lanes()) {
    add(hn::Neg(hn::Mul(load(by_square, i), square_slope(load(own.sum, i)))), own.slope, i);
  }
  PointInUse* points = pass.points.data();
  RowInUse* rows = pass.rows.data();
  for (const FloatTrial::Neighbour neighbour : neighbours_of(trial)) {
    for (int i = 0; i < kWidth; i += lanes()) {
      const Floats sum = load(points[neighbour.point].sum, i);
      const Floats by_after =
          hn::Mul(load(by_square, i), square_slope(sum_after(sum, rows, neighbour, i)));
      add(hn::NegMulAdd(load(by_square, i), square_slope(sum), by_after),
          points[neighbour.point].slope, i);
      add(hn::Neg(by_after), rows[neighbour.row_before].gradient, i);
      add(by_after, rows[neighbour.row_after].gradient, i);
    }
  }
}

void trials_backwards(Pass& pass, FloatLookAhead& gradient, FloatHidden& by_first) {
  const FloatLookAhead& weights = pass.head->look_ahead;
  FloatHidden by_context{};
  FloatHidden by_query{};
  for (const FloatTrial& trial : pass.trials) {
    const SampleMove move = pass.sample->moves[trial.move];
    add_scaled(trial.slope, trial.hidden, by_query);
    FloatHidden by_hidden{};
    add_scaled(trial.slope, pass.trial_query, by_hidden);
    gate(by_hidden, trial.hidden, 0, kTopActivation);
    add_scaled(1, by_hidden, by_context);
    add_scaled(1, by_hidden, gradient.movers_threat[move.movers_threat()]);
    add_scaled(1, by_hidden, gradient.waiters_threat[move.waiters_threat()]);
    FloatRow by_change{};
    layer_backwards(weights.change, trial.change, by_hidden, gradient.change, by_change);
    change_backwards(trial, by_change, pass);
  }
  query_backwards(pass, weights.context, pass.context, by_context, gradient.context,
                  gradient.context_bias, by_first);
  query_backwards(pass, weights.query, pass.trial_query, by_query, gradient.query,
                  gradient.query_bias, by_first);
}

void moves_backwards(Pass& pass, std::span<const float> slopes, FloatHead& gradient,
                     FloatHidden& by_first) {
  const Sample& sample = *pass.sample;
  FloatRow by_query{};
  for (std::size_t move = 0; move < slopes.size(); ++move) {
    PointInUse& point = point_of(pass, sample.moves[move]);
    const Floats slope = all(slopes[move]);
    for (int i = 0; i < kWidth; i += lanes()) {
      const Floats sum = load(point.sum, i);
      store(hn::MulAdd(slope, activation(sum), load(by_query, i)), by_query, i);
      add(unless_clipped(hn::Mul(slope, load(pass.query, i)), sum, 0, kTopActivation), point.slope,
          i);
    }
    for (const Place trait : sample.traits_of(sample.moves[move])) {
      gradient.traits[trait.vector][trait.lane] += slopes[move];
    }
  }
  query_backwards(pass, pass.head->query, pass.query, by_query, gradient.query, gradient.query_bias,
                  by_first);
}

void regions_backwards(Pass& pass, const FloatHidden& by_first,
                       RegionsOf<float, kWidth>& gradient) {
  const RegionsOf<float, kWidth>& weights = pass.head->regions;
  FloatRow by_sums{};
  layer_backwards(weights.sums, pass.pooled_regions, by_first, gradient.sums, by_sums);
  gate(by_sums, pass.pooled_regions, 0, kTopInput);
  FloatRow by_peaks{};
  layer_backwards(weights.peaks, pass.peaks, by_first, gradient.peaks, by_peaks);
  grid_of(pass).for_each_region([&](int first) HWY_ATTR {
    for (int i = 0; i < kWidth; i += lanes()) {
      const Floats region = load(pass.tiles[first].region, i);
      const auto is_peak = hn::Eq(hn::Mul(all(kPeakScale), region), load(pass.peaks, i));
      const Floats by_peak = hn::IfThenElseZero(is_peak, load(by_peaks, i));
      // Of equal regions, only the first is the peak.
      add(hn::Neg(by_peak), by_peaks, i);
      const Floats slope = unless_clipped(hn::MulAdd(all(kPeakScale), by_peak, load(by_sums, i)),
                                          region, 0, kTopInput);
      for (const int step : kRegionSteps) add(slope, pass.tiles[first + step].by_signals, i);
      add(hn::Mul(slope, hn::CopySign(all(1), hn::Neg(load(weights.thresholds[0], i)))),
          gradient.thresholds[0], i);
    }
  });
}

void tiles_backwards(Pass& pass, const FloatRow& by_pooled, FloatTileLayer& gradient) {
  grid_of(pass).for_each_tile([&](int index) HWY_ATTR {
    TileInUse& tile = pass.tiles[index];
    gate(tile.by_signals, tile.signals, -kTopSignal, kTopSignal);
    tile.by_squares = through_tile_layer(pass.transposed_tile_layer, tile.by_signals);
    add_scaled(kSquareScale, by_pooled, tile.by_squares);

    const FloatRow inputs = folded(tile.squares);
    const FloatRow by_halves = folded(tile.by_signals, kTileScale);
    for (int i = 0; i < kWidth; i += lanes()) {
      const float* own_inputs = &inputs[i < kView ? 0 : kView];
      for (int input = 0; input < kView; ++input) {
        add(hn::Mul(all(own_inputs[input]), load(by_halves, i)), gradient[input], i);
      }
    }
  });
}

void points_backwards(Pass& pass) {
  RowInUse* rows = pass.rows.data();
  const PointInUse* point = pass.points.data();
  const std::uint8_t* tile = pass.tile_of_point.data();
  for (const PerDirection<RowIndex> its_rows : pass.rows_of_point) {
    const FloatRow& by_squares = pass.tiles[*tile++].by_squares;
    for (int i = 0; i < kWidth; i += lanes()) {
      const Floats half = hn::Mul(square_slope(load(point->sum, i)), load(by_squares, i));
      const Floats slope = hn::MulAdd(all(2), half, load(point->slope, i));
      for (const RowIndex row : its_rows.values) add(slope, rows[row].gradient, i);
    }
    ++point;
  }
}

void backwards(Pass& pass, float value_slope, std::span<const float> priority_slopes,
               Parameters& whole_gradient) {
  const FloatHead& head = *pass.head;
  FloatHead& gradient = whole_gradient.heads[pass.sample->mover];
  FloatHidden by_first{};
  if (!priority_slopes.empty()) {
    trials_backwards(pass, gradient.look_ahead, by_first);
    moves_backwards(pass, priority_slopes, gradient, by_first);
  }

  add_scaled(value_slope, pass.second, gradient.value[0]);
  FloatHidden by_second{};
  add_scaled(value_slope, head.value[0], by_second);
  gate(by_second, pass.second, 0, kTopInput);
  add_scaled(1, by_second, gradient.second_bias[0]);
  layer_backwards(head.second, pass.first, by_second, gradient.second, by_first);

  gate(by_first, pass.first, 0, kTopInput);
  FloatRow by_pooled{};
  layer_backwards(head.first, pass.pooled, by_first, gradient.first, by_pooled);
  gate(by_pooled, pass.pooled, 0, kTopInput);

  gate(by_first, pass.first_bias, -kTopInput, kTopInput);
  add_scaled(1, by_first, gradient.movers_tempo[pass.sample->tempo.movers]);
  add_scaled(1, by_first, gradient.waiters_tempo[pass.sample->tempo.waiters]);

  regions_backwards(pass, by_first, gradient.regions);
  tiles_backwards(pass, by_pooled, whole_gradient.tile_layer);
  points_backwards(pass);
}

}  // namespace
}  // namespace dolmen::gomoku::net::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace dolmen::gomoku::net {

HWY_EXPORT(forwards);
HWY_EXPORT(trials_forwards);
HWY_EXPORT(backwards);

void run_forwards(Pass& pass) { HWY_DYNAMIC_DISPATCH(forwards)(pass); }

void run_trials(Pass& pass) { HWY_DYNAMIC_DISPATCH(trials_forwards)(pass); }

void run_backwards(Pass& pass, float value_slope, std::span<const float> priority_slopes,
                   Parameters& gradient) {
  HWY_DYNAMIC_DISPATCH(backwards)(pass, value_slope, priority_slopes, gradient);
}

}  // namespace dolmen::gomoku::net
#endif
