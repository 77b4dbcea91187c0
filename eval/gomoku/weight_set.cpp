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

using Decoders = PerRule<const Weights& (*)()>;

}  // namespace

const Weights& built_in_tables(Rule rule) {
  using namespace embedded;
  constexpr Decoders kDecoders = {decoded_once<freestyle_weights>, decoded_once<standard_weights>,
                                  decoded_once<renju_weights>, decoded_once<caro_weights>,
                                  decoded_once<caro_weights>};
  return kDecoders[rule]();
}

const Weights& built_in_net(Rule rule) {
  using namespace embedded;
  constexpr Decoders kDecoders = {decoded_once<freestyle_net>, decoded_once<standard_net>,
                                  decoded_once<renju_net>, decoded_once<caro_net>,
                                  decoded_once<caro_net>};
  return kDecoders[rule]();
}

}  // namespace dolmen::gomoku
