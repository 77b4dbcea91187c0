#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "absl/status/statusor.h"
#include "engine/gomoku/rule.h"
#include "eval/gomoku/net/net.h"
#include "eval/gomoku/tables/tables.h"

namespace dolmen::gomoku {

// All that the engine has learned about one rule.
using Weights = std::variant<Tables, PlainNet, Net>;

// The rule that they were fitted to.
inline Rule rule_of(const Weights& weights) {
  return std::visit([](const auto& kind) { return kind.rule; }, weights);
}

// The weight files of docs/formats.md, which hold tables or a net.
std::string encode_weights(const Weights& weights);
absl::StatusOr<Weights> decode_weights(std::string_view bytes);

enum class WeightKind : std::uint8_t { kTables, kNet };

// Those in eval/gomoku/weights/. Both kinds of caro share their files. Lengths other than five
// get the tables of freestyle, whichever kind is asked for.
const Weights& built_in_weights(WeightKind kind, Rule rule);

// The weights for every rule: the built-in ones, until others are given. Cheap to copy.
class WeightSet {
 public:
  const Weights& of(Rule rule) const {
    return given_[rule] ? *given_[rule] : built_in_weights(built_in_kind_, rule);
  }
  bool is_given(Rule rule) const { return given_[rule] != nullptr; }
  void give(Rule rule, Weights weights) {
    given_[rule] = std::make_shared<const Weights>(std::move(weights));
  }
  // The built-in tables take the place of the built-in nets.
  void drop_nets() { built_in_kind_ = WeightKind::kTables; }

 private:
  PerRule<std::shared_ptr<const Weights>> given_{};
  WeightKind built_in_kind_ = WeightKind::kNet;
};

}  // namespace dolmen::gomoku
