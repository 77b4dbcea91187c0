#include "tools/training/tables/fit.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <random>
#include <utility>
#include <vector>

#include "eval/gomoku/tables/tables.h"
#include "tools/training/lessons.h"

namespace dolmen::gomoku {
namespace {

MoveSample choice_in(const Lesson& lesson) {
  const CombinationMap combinations(*lesson.board);
  const Policy policy(*lesson.board, combinations, lesson.pressure);
  MoveSample sample;
  sample.moves.reserve(lesson.moves.size());
  for (const Point move : lesson.moves) {
    std::ranges::transform(policy.terms(move), sample.moves.emplace_back().begin(),
                           [](int term) { return static_cast<WeightIndex>(term); });
  }
  return sample;
}

constexpr int kValueBatch = 2048;
constexpr int kMoveBatch = 512;
// It falls evenly to zero.
constexpr float kFirstRate = 0.01F;
// The weight of the prior that a part is zero, in samples.
constexpr float kPriorSamples = 10;

std::vector<float> priorities_in(const MoveSample& sample, std::span<const float> logits) {
  std::vector<float> priorities(sample.moves.size());
  std::ranges::transform(sample.moves, priorities.begin(), [&](const auto& move) {
    return logits[move[0]] + logits[move[1]] + logits[move[2]] + logits[move[3]];
  });
  return priorities;
}

// Adds an estimate of the gradient of the loss of all samples.
template <typename Sample>
void add_batch(const std::vector<Sample>& samples, int size, std::mt19937_64& random,
               std::span<const float> logits, std::span<float> gradient) {
  if (samples.empty()) return;
  std::vector<float> sum(gradient.size());
  for (int i = 0; i < size; ++i) loss_of(samples[random() % samples.size()], logits, sum);
  const float scale = static_cast<float>(samples.size()) / static_cast<float>(size);
  for (std::size_t i = 0; i < sum.size(); ++i) gradient[i] += scale * sum[i];
}

using table_layout::Side;

// Decides which parts make up each weight. Tables share the parts that have the same name.
class Ties {
 public:
  explicit Ties(Rule rule) : colours_differ_(rule == Rule::kRenju) {
    for (const Colour mover : kColours) {
      mover_ = mover;
      tie_tempo();
      for (const Side side : table_layout::kSides) {
        tie_values(side);
        for (const Pressure pressure : kRankedPressures) {
          tie_priorities(pressure, side);
          tie_nearness(pressure, side);
        }
      }
    }
  }

  std::size_t part_count() const { return part_numbers_.size(); }
  const std::vector<std::vector<int>>& parts_of_weight() const { return parts_of_weight_; }

 private:
  using Name = std::vector<int>;
  enum Table : std::uint8_t { kValues, kTempo, kPriorities, kNearness };
  static constexpr int kAny = -1;

  template <typename... Facts>
  static Name name_from(Facts... facts) {
    return {static_cast<int>(facts)...};
  }

  void add(int weight, Name name, const Name& detail) {
    name.insert(name.end(), detail.begin(), detail.end());
    name.push_back(kAny);
    const auto add_part = [&] {
      const auto next_number = static_cast<int>(part_numbers_.size());
      parts_of_weight_[weight].push_back(
          part_numbers_.try_emplace(name, next_number).first->second);
    };
    add_part();
    if (!colours_differ_) return;
    name.back() = static_cast<int>(mover_);
    add_part();
  }

  // A line with no stone in reach adds nothing, so that the weights suit every size of board.
  void add_combination(int weight, const Name& table, const Combination::Shapes& shapes) {
    std::vector<Shape> telling(shapes.begin(), shapes.end());
    std::erase(telling, Shape::kOpenOne);
    for (std::size_t i = 0; i < telling.size(); ++i) {
      add(weight, table, name_from(telling[i]));
      for (std::size_t j = 0; j < i; ++j) add(weight, table, name_from(telling[j], telling[i]));
    }
    if (!telling.empty()) add(weight, table, name_from(shapes[0], shapes[1], shapes[2], shapes[3]));
  }

  void tie_values(Side side) {
    for (const Combination::Shapes& shapes : Combination::all()) {
      add_combination(table_layout::values(mover_, side) + Combination(shapes).index(),
                      name_from(kValues, side), shapes);
    }
  }

  void tie_tempo() {
    for (int own = 0; own < kTempoSets; ++own) {
      for (int theirs = 0; theirs < kTempoSets; ++theirs) {
        for (const Name& detail : {Name{own, kAny}, Name{kAny, theirs}, Name{own, theirs}}) {
          add(table_layout::tempo(mover_, {own, theirs}), name_from(kTempo), detail);
        }
      }
    }
  }

  void tie_priorities(Pressure pressure, Side side) {
    for (const Combination::Shapes& shapes : Combination::all()) {
      const int weight =
          table_layout::priorities(mover_, pressure, side) + Combination(shapes).index();
      add_combination(weight, name_from(kPriorities, side, kAny), shapes);
      if (pressure != Pressure::kNone) {
        add_combination(weight, name_from(kPriorities, side, pressure), shapes);
      }
    }
  }

  void tie_nearness(Pressure pressure, Side side) {
    for (int offset = 0; offset < kFarOffset; ++offset) {
      if (kOffsetClasses[offset] == 0) continue;
      add(table_layout::nearness(mover_, pressure, side) + offset,
          name_from(kNearness, side, pressure), {kOffsetClasses[offset]});
    }
  }

  bool colours_differ_;
  Colour mover_ = Colour::kBlack;
  std::map<Name, int> part_numbers_;
  std::vector<std::vector<int>> parts_of_weight_{table_layout::kCount};
};

// The weights as the trainer holds them. Most combinations are too rare to be fitted alone, so each
// weight is a sum of parts that it shares with its kin: one for each of its shapes, one for each
// pair of them, and one of its own. Symmetric offsets share all their parts, and so do the colours
// outside renju.
class TiedWeights {
 public:
  // All zero.
  explicit TiedWeights(Rule rule) : rule_(rule), logits_(table_layout::kCount) {
    const Ties ties(rule);
    parts_of_weight_ = ties.parts_of_weight();
    parts_.resize(ties.part_count());
  }

  // In logits, in the order of `table_layout`.
  std::span<const float> logits() const { return logits_; }

  Tables rounded() const {
    constexpr float kLargest = std::numeric_limits<std::int16_t>::max();
    Tables weights = {.rule = rule_};
    std::ranges::transform(logits_, weights.list.begin(), [&](float logit) {
      return static_cast<std::int16_t>(
          std::round(std::clamp(logit * Score::kUnitsPerLogit, -kLargest, kLargest)));
    });
    return weights;
  }

  // One step of Adam against `gradient`, which has an entry for each weight. `penalty` times a
  // part is added to its gradient, so that one with little evidence stays near zero.
  void descend(std::span<const float> gradient, float rate, float penalty) {
    constexpr float kMeanDecay = 0.9F;
    constexpr float kSquareDecay = 0.995F;
    constexpr float kLeastScale = 1e-6F;

    for (std::size_t weight = 0; weight < gradient.size(); ++weight) {
      if (gradient[weight] == 0) continue;
      for (const int part : parts_of_weight_[weight]) parts_[part].gradient += gradient[weight];
    }
    const auto steps = static_cast<float>(++steps_);
    const float unbiased_rate =
        rate * std::sqrt(1 - std::pow(kSquareDecay, steps)) / (1 - std::pow(kMeanDecay, steps));
    for (Part& part : parts_) {
      const float slope = std::exchange(part.gradient, 0.0F) + (penalty * part.value);
      part.mean += (1 - kMeanDecay) * (slope - part.mean);
      part.mean_square += (1 - kSquareDecay) * ((slope * slope) - part.mean_square);
      part.value -= unbiased_rate * part.mean / (std::sqrt(part.mean_square) + kLeastScale);
    }
    for (std::size_t weight = 0; weight < logits_.size(); ++weight) {
      float sum = 0;
      for (const int part : parts_of_weight_[weight]) sum += parts_[part].value;
      logits_[weight] = sum;
    }
  }

 private:
  struct Part {
    float value = 0;
    float gradient = 0;
    float mean = 0;
    float mean_square = 0;
  };

  Rule rule_;
  std::vector<std::vector<int>> parts_of_weight_;
  std::vector<Part> parts_;
  std::vector<float> logits_;
  int steps_ = 0;
};

}  // namespace

std::vector<ValueTerm> value_terms(const Board& board) {
  const CombinationMap combinations(board);
  std::vector<int> weights = {table_layout::tempo(board.to_move(), tempo_of(board))};
  for (const table_layout::Side side : table_layout::kSides) {
    for (const Point point : board.empty_points()) {
      const int index = combinations.at(point, colour_of(side, board.to_move())).index();
      if (index != 0) weights.push_back(values(board.to_move(), side) + index);
    }
  }
  std::ranges::sort(weights);
  std::vector<ValueTerm> terms;
  for (const int weight : weights) {
    if (terms.empty() || terms.back().weight != weight) {
      terms.push_back({static_cast<WeightIndex>(weight)});
    }
    ++terms.back().times;
  }
  terms.shrink_to_fit();
  return terms;
}

Samples samples_of(std::span<const TrainingGame> games, float score_share) {
  Samples samples;
  for (const TrainingGame& game : games) {
    for_each_lesson(game, [&](const Lesson& lesson) {
      const float score = lesson.score.value_or(lesson.result);
      samples.values.push_back(
          {value_terms(*lesson.board), std::lerp(lesson.result, score, score_share)});
      if (!lesson.moves.empty()) samples.choices.push_back(choice_in(lesson));
    });
  }
  return samples;
}

float loss_of(const ValueSample& sample, std::span<const float> logits, std::span<float> gradient) {
  float logit = 0;
  for (const auto [weight, times] : sample.terms) {
    logit += logits[weight] * static_cast<float>(times);
  }
  const auto [loss, slope] = value_loss_of(logit, sample.target);
  for (const auto [weight, times] : sample.terms) {
    gradient[weight] += slope * static_cast<float>(times);
  }
  return loss;
}

float loss_of(const MoveSample& sample, std::span<const float> logits, std::span<float> gradient) {
  std::vector<float> slopes = priorities_in(sample, logits);
  const float loss = move_loss_of(slopes);
  for (std::size_t i = 0; i < slopes.size(); ++i) {
    for (const WeightIndex weight : sample.moves[i]) gradient[weight] += slopes[i];
  }
  return loss;
}

FitQuality quality_of(const Tables& weights, const Samples& samples) {
  std::vector<float> logits(weights.list.size());
  std::ranges::transform(weights.list, logits.begin(),
                         [](float weight) { return weight / Score::kUnitsPerLogit; });
  std::vector<float> unused_gradient(logits.size());
  FitQuality quality;
  for (const auto& value : samples.values) {
    quality.add_position(loss_of(value, logits, unused_gradient));
  }
  for (const MoveSample& choice : samples.choices) {
    quality.add_choice(loss_of(choice, logits, unused_gradient),
                       ranks_first_highest(priorities_in(choice, logits)));
  }
  return quality;
}

Tables fit_tables(Rule rule, const Samples& samples, int steps,
                  const std::function<void(int step)>& on_step) {
  TiedWeights weights(rule);
  std::mt19937_64 random(samples.values.size());
  std::vector<float> gradient(table_layout::kCount);
  for (int step = 0; step < steps; ++step) {
    std::ranges::fill(gradient, 0.0F);
    add_batch(samples.values, kValueBatch, random, weights.logits(), gradient);
    add_batch(samples.choices, kMoveBatch, random, weights.logits(), gradient);
    const float remaining = static_cast<float>(steps - step) / static_cast<float>(steps);
    weights.descend(gradient, kFirstRate * remaining, kPriorSamples);
    if (on_step) on_step(step);
  }
  return weights.rounded();
}

}  // namespace dolmen::gomoku
