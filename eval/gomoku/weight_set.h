#pragma once

#include <memory>

#include "engine/gomoku/rule.h"
#include "eval/gomoku/weights.h"

namespace dolmen::gomoku {

// Those in eval/gomoku/weights/. Both kinds of caro share one file.
const Weights& built_in_weights(Rule rule);

// The weights for every rule: the built-in ones, until others are given. Cheap to copy.
class WeightSet {
 public:
  const Weights& of(Rule rule) const {
    return given_[rule] ? *given_[rule] : built_in_weights(rule);
  }
  bool is_given(Rule rule) const { return given_[rule] != nullptr; }
  void give(Rule rule, const Weights& weights) {
    given_[rule] = std::make_shared<const Weights>(weights);
  }

 private:
  PerRule<std::shared_ptr<const Weights>> given_{};
};

}  // namespace dolmen::gomoku
