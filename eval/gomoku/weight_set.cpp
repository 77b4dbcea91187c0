#include "eval/gomoku/weight_set.h"

#include <string>
#include <string_view>

#include "embedded_weights.h"
#include "eval/gomoku/weight_file.h"

namespace dolmen::gomoku {
namespace {

// Decoded on first use, then shared and never changed.
template <const auto& Pieces>
const Weights& decoded_once() {
  static const Weights weights = [] {
    std::string bytes;
    for (const std::string_view piece : Pieces) bytes += piece;
    return decode_weights(bytes).value();
  }();
  return weights;
}

// Decoded only if called.
struct BuiltIn {
  const Weights& (*tables)();
  const Weights& (*net)();
};

BuiltIn built_in(Rule rule) {
  using namespace embedded;
  switch (rule) {
    case Rule::kFreestyle:
      return {decoded_once<freestyle_weights>, decoded_once<freestyle_net>};
    case Rule::kStandard:
      return {decoded_once<standard_weights>, decoded_once<standard_net>};
    case Rule::kRenju:
      return {decoded_once<renju_weights>, decoded_once<renju_net>};
    case Rule::kCaroOverline:
    case Rule::kCaro:
      return {decoded_once<caro_weights>, decoded_once<caro_net>};
    case Rule::kThreeInARow:
    case Rule::kFourInARow:
    case Rule::kSixInARow:
      break;
  }
  // Shapes count from the winning length, so the tables carry over. A net knows only fives.
  return {decoded_once<freestyle_weights>, decoded_once<freestyle_weights>};
}

}  // namespace

const Weights& built_in_tables(Rule rule) { return built_in(rule).tables(); }

const Weights& built_in_net(Rule rule) { return built_in(rule).net(); }

}  // namespace dolmen::gomoku
