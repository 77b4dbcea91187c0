#pragma once

#include <memory>
#include <utility>

#include "engine/gomoku/rule.h"
#include "eval/gomoku/weights.h"

namespace dolmen::gomoku {

// Those in eval/gomoku/weights/. Both kinds of caro share their files. Lengths other than five
// get the tables of freestyle from either function.
const Weights& built_in_tables(Rule rule);
const Weights& built_in_net(Rule rule);

// The weights for every rule: the built-in ones, until others are given. Cheap to copy.
class WeightSet {
 public:
  const Weights& of(Rule rule) const {
    if (given_[rule]) return *given_[rule];
    return has_nets_ ? built_in_net(rule) : built_in_tables(rule);
  }
  bool is_given(Rule rule) const { return given_[rule] != nullptr; }
  void give(Rule rule, Weights weights) {
    given_[rule] = std::make_shared<const Weights>(std::move(weights));
  }
  // The built-in tables take the place of the built-in nets.
  void drop_nets() { has_nets_ = false; }

 private:
  PerRule<std::shared_ptr<const Weights>> given_{};
  bool has_nets_ = true;
};

}  // namespace dolmen::gomoku
