#pragma once

#include <variant>

#include "engine/gomoku/rule.h"
#include "eval/gomoku/net/net.h"
#include "eval/gomoku/tables/tables.h"

namespace dolmen::gomoku {

// All that the engine has learned about one rule.
using Weights = std::variant<Tables, Net>;

// The rule that they were fitted to.
inline Rule rule_of(const Weights& weights) {
  return std::visit([](const auto& kind) { return kind.rule; }, weights);
}

}  // namespace dolmen::gomoku
