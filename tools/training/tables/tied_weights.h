#pragma once

#include <span>
#include <vector>

#include "engine/gomoku/rule.h"
#include "eval/gomoku/tables/tables.h"

namespace dolmen::gomoku {

// The weights as the trainer holds them. Most combinations are too rare to be fitted alone, so each
// weight is a sum of parts that it shares with its kin: one for each of its shapes, one for each
// pair of them, and one of its own. Symmetric offsets share all their parts, and so do the colours
// outside renju.
class TiedWeights {
 public:
  // All zero.
  explicit TiedWeights(Rule rule);

  // In logits, in the order of `table_layout`.
  std::span<const float> logits() const { return logits_; }
  Tables rounded() const;

  // One step of Adam against `gradient`, which has an entry for each weight. `penalty` times a
  // part is added to its gradient, so that one with little evidence stays near zero.
  void descend(std::span<const float> gradient, float rate, float penalty);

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

}  // namespace dolmen::gomoku
