#include "tools/training/tables/tied_weights.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <map>
#include <utility>

#include "eval/gomoku/score.h"

namespace dolmen::gomoku {
namespace {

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

}  // namespace

TiedWeights::TiedWeights(Rule rule) : rule_(rule), logits_(table_layout::kCount) {
  const Ties ties(rule);
  parts_of_weight_ = ties.parts_of_weight();
  parts_.resize(ties.part_count());
}

Tables TiedWeights::rounded() const {
  constexpr float kLargest = std::numeric_limits<std::int16_t>::max();
  Tables weights = {.rule = rule_};
  std::ranges::transform(logits_, weights.list.begin(), [&](float logit) {
    return static_cast<std::int16_t>(
        std::round(std::clamp(logit * Score::kUnitsPerLogit, -kLargest, kLargest)));
  });
  return weights;
}

void TiedWeights::descend(std::span<const float> gradient, float rate, float penalty) {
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

}  // namespace dolmen::gomoku
