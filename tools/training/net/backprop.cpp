#include <cstddef>

#include "tools/training/net/learner.h"

// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tools/training/net/backprop.cpp"
#include "hwy/foreach_target.h"  // Must come before highway.h.
#include "hwy/highway.h"

HWY_BEFORE_NAMESPACE();
namespace dolmen::gomoku::net::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<float, kViewChannels>;
using Floats = hn::Vec<Tag>;

constexpr float kTopActivation = signal_to_float(kMaxActivation);
constexpr float kTopInput = signal_to_float(kMaxLayerInput);
constexpr float kTopQuery = signal_to_float(kMaxSignal);
constexpr float kSquareScale = 1.0F / (1 << (kSquareShift - kSignalBits));

HWY_INLINE int lanes() { return static_cast<int>(hn::Lanes(Tag())); }
HWY_INLINE Floats all(float number) { return hn::Set(Tag(), number); }
HWY_INLINE Floats load(const FloatVector& vector, int i) { return hn::LoadU(Tag(), &vector[i]); }
HWY_INLINE void store(Floats floats, FloatVector& vector, int i) {
  hn::StoreU(floats, Tag(), &vector[i]);
}

HWY_INLINE void add_scaled(float scale, const FloatVector& vector, FloatVector& sum) {
  for (int i = 0; i < kWidth; i += lanes()) {
    store(hn::MulAdd(all(scale), load(vector, i), load(sum, i)), sum, i);
  }
}

HWY_INLINE float dot(const FloatVector& a, const FloatVector& b) {
  Floats sum = all(0);
  for (int i = 0; i < kWidth; i += lanes()) sum = hn::MulAdd(load(a, i), load(b, i), sum);
  return hn::GetLane(hn::SumOfLanes(Tag(), sum));
}

HWY_INLINE void clip(FloatVector& vector, float lowest, float highest) {
  for (int i = 0; i < kWidth; i += lanes()) {
    store(hn::Clamp(load(vector, i), all(lowest), all(highest)), vector, i);
  }
}

// No gradient flows back through a number that was clipped.
HWY_INLINE Floats unless_clipped(Floats slope, Floats value, float lowest, float highest) {
  return hn::IfThenElseZero(hn::And(hn::Gt(value, all(lowest)), hn::Lt(value, all(highest))),
                            slope);
}

HWY_INLINE void gate(FloatVector& slopes, const FloatVector& values, float lowest, float highest) {
  for (int i = 0; i < kWidth; i += lanes()) {
    store(unless_clipped(load(slopes, i), load(values, i), lowest, highest), slopes, i);
  }
}

HWY_INLINE FloatVector layer_forwards(const FloatHead& head, int layer, const FloatVector& inputs,
                                      const FloatVector& bias) {
  FloatVector outputs = bias;
  for (int i = 0; i < kWidth; ++i) add_scaled(inputs[i], head[layer + i], outputs);
  return outputs;
}

HWY_INLINE void layer_backwards(const FloatHead& head, int layer, const FloatVector& inputs,
                                const FloatVector& output_slopes, FloatHead& gradient,
                                FloatVector& input_slopes) {
  for (int i = 0; i < kWidth; ++i) {
    if (inputs[i] == 0) continue;
    add_scaled(inputs[i], output_slopes, gradient[layer + i]);
    input_slopes[i] += dot(head[layer + i], output_slopes);
  }
}

void points_forwards(Pass& pass) {
  pass.activations.resize(pass.points.size() + 1);
  FloatVector* activation = pass.activations.data();
  const RowInUse* rows = pass.rows.data();
  FloatVector squares{};
  for (const PointRows& point : pass.points) {
    const auto [a, b, c, d] = point.rows.values;
    for (int i = 0; i < kWidth; i += lanes()) {
      const Floats sum = hn::Add(hn::Add(load(rows[a].value, i), load(rows[b].value, i)),
                                 hn::Add(load(rows[c].value, i), load(rows[d].value, i)));
      const Floats clipped = hn::Clamp(sum, all(0), all(kTopActivation));
      store(clipped, *activation, i);
      store(hn::MulAdd(clipped, clipped, load(squares, i)), squares, i);
    }
    ++activation;
  }
  *activation = {};
  pass.pooled = {};
  add_scaled(kSquareScale, squares, pass.pooled);
  clip(pass.pooled, 0, kTopInput);
}

void moves_forwards(Pass& pass) {
  const Sample& sample = *pass.sample;
  const FloatHead& head = *pass.head;
  pass.query = layer_forwards(head, kQueryLayer, pass.first, head[kQueryBias + sample.ranking]);
  clip(pass.query, -kTopQuery, kTopQuery);

  PerPoint<std::uint16_t> places{};
  places.values.fill(static_cast<std::uint16_t>(pass.points.size()));
  std::uint16_t place = 0;
  for (const PointRows& point : pass.points) places[point.point] = place++;
  for (std::size_t i = 0; i < sample.moves.size(); ++i) {
    const SampleMove move = sample.moves[i];
    float priority = dot(pass.activations[places[move.point]], pass.query);
    for (std::size_t trait = 0; trait < move.traits.size(); ++trait) {
      priority += head[MoveTraits::kVectors[trait] + sample.ranking][move.traits[trait]];
    }
    pass.priorities[i] = priority;
    pass.activation_of_move[i] = places[move.point];
  }
}

void forwards(Pass& pass) {
  const Sample& sample = *pass.sample;
  const FloatHead& head = *pass.head;
  points_forwards(pass);
  pass.first =
      layer_forwards(head, kFirstLayer, pass.pooled, head[kMoversTempo + sample.tempo.movers]);
  add_scaled(1, head[kWaitersTempo + sample.tempo.waiters], pass.first);
  clip(pass.first, 0, kTopInput);
  pass.second = layer_forwards(head, kSecondLayer, pass.first, head[kSecondBias]);
  clip(pass.second, 0, kTopInput);
  pass.value = dot(pass.second, head[kValueFactors]);

  pass.priorities.resize(sample.moves.size());
  pass.activation_of_move.resize(sample.moves.size());
  if (!sample.moves.empty()) moves_forwards(pass);
}

// Returns the slopes by the first layer.
FloatVector moves_backwards(const Pass& pass, std::span<const float> slopes, FloatHead& gradient,
                            std::span<float> slope_of_point) {
  const Sample& sample = *pass.sample;
  FloatVector by_query{};
  for (std::size_t i = 0; i < slopes.size(); ++i) {
    add_scaled(slopes[i], pass.activations[pass.activation_of_move[i]], by_query);
    slope_of_point[pass.activation_of_move[i]] = slopes[i];
    const MoveTraits::Lanes traits = sample.moves[i].traits;
    for (std::size_t trait = 0; trait < traits.size(); ++trait) {
      gradient[MoveTraits::kVectors[trait] + sample.ranking][traits[trait]] += slopes[i];
    }
  }
  gate(by_query, pass.query, -kTopQuery, kTopQuery);
  add_scaled(1, by_query, gradient[kQueryBias + sample.ranking]);
  FloatVector by_first{};
  layer_backwards(*pass.head, kQueryLayer, pass.first, by_query, gradient, by_first);
  return by_first;
}

void points_backwards(Pass& pass, const FloatVector& by_pooled,
                      std::span<const float> slope_of_point) {
  FloatVector by_square{};
  add_scaled(2 * kSquareScale, by_pooled, by_square);
  RowInUse* rows = pass.rows.data();
  for (std::size_t point = 0; point < pass.points.size(); ++point) {
    const FloatVector& activations = pass.activations[point];
    const PerDirection<RowIndex> its_rows = pass.points[point].rows;
    const Floats as_move = all(slope_of_point[point]);
    for (int i = 0; i < kWidth; i += lanes()) {
      const Floats activation = load(activations, i);
      const Floats slope = unless_clipped(
          hn::MulAdd(activation, load(by_square, i), hn::Mul(as_move, load(pass.query, i))),
          activation, 0, kTopActivation);
      for (const RowIndex row : its_rows.values) {
        store(hn::Add(load(rows[row].gradient, i), slope), rows[row].gradient, i);
      }
    }
  }
}

void backwards(Pass& pass, float value_slope, std::span<const float> priority_slopes,
               FloatHead& gradient) {
  const FloatHead& head = *pass.head;
  std::vector<float> slope_of_point(pass.activations.size());
  FloatVector by_first{};
  if (!priority_slopes.empty()) {
    by_first = moves_backwards(pass, priority_slopes, gradient, slope_of_point);
  }

  add_scaled(value_slope, pass.second, gradient[kValueFactors]);
  FloatVector by_second{};
  add_scaled(value_slope, head[kValueFactors], by_second);
  gate(by_second, pass.second, 0, kTopInput);
  add_scaled(1, by_second, gradient[kSecondBias]);
  layer_backwards(head, kSecondLayer, pass.first, by_second, gradient, by_first);

  gate(by_first, pass.first, 0, kTopInput);
  add_scaled(1, by_first, gradient[kMoversTempo + pass.sample->tempo.movers]);
  add_scaled(1, by_first, gradient[kWaitersTempo + pass.sample->tempo.waiters]);
  FloatVector by_pooled{};
  layer_backwards(head, kFirstLayer, pass.pooled, by_first, gradient, by_pooled);
  gate(by_pooled, pass.pooled, 0, kTopInput);
  points_backwards(pass, by_pooled, slope_of_point);
}

}  // namespace
}  // namespace dolmen::gomoku::net::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace dolmen::gomoku::net {

HWY_EXPORT(forwards);
HWY_EXPORT(backwards);

void run_forwards(Pass& pass) { HWY_DYNAMIC_DISPATCH(forwards)(pass); }

void run_backwards(Pass& pass, float value_slope, std::span<const float> priority_slopes,
                   FloatHead& head_gradient) {
  HWY_DYNAMIC_DISPATCH(backwards)(pass, value_slope, priority_slopes, head_gradient);
}

}  // namespace dolmen::gomoku::net
#endif
