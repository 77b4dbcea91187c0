#include "eval/gomoku/weight_set.h"

#include <string>

#include "embedded_weights.h"
#include "eval/gomoku/weight_file.h"

namespace dolmen::gomoku {
namespace {

// Decoded on first use, then shared and never changed.
template <const auto& File>
const Weights& decoded_once() {
  static const Weights weights =
      decode_weights(std::string(std::begin(File), std::end(File))).value();
  return weights;
}

}  // namespace

const Weights& built_in_weights(Rule rule) {
  switch (rule) {
    case Rule::kFreestyle:
      return decoded_once<embedded::freestyle>();
    case Rule::kStandard:
      return decoded_once<embedded::standard>();
    case Rule::kRenju:
      return decoded_once<embedded::renju>();
    case Rule::kCaroOverline:
    case Rule::kCaro:
      break;
  }
  return decoded_once<embedded::caro>();
}

}  // namespace dolmen::gomoku
