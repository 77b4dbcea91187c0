#include "eval/gomoku/weights.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdlib>
#include <optional>
#include <span>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "embedded_weights.h"
#include "engine/bytes.h"
#include "engine/status.h"

namespace dolmen::gomoku {
namespace {

constexpr std::string_view kTablesMagic = "DOLMEN-W";
constexpr std::string_view kNetMagic = "DOLMEN-N";
constexpr int kWeightsVersion = 1;
constexpr std::size_t kWeightsHeaderBytes = kTablesMagic.size() + 2;

// A file holds one of two mirror images, as Black sees it. The rest follows from those.
constexpr int kStoredRows = net::kLineKinds * net::kHalves * (net::kHalves + 1) / 2;

using NetShape = std::array<int, 3>;
constexpr NetShape kNetShape = {kStoredRows, net::kViewChannels, net::kHeadVectors};
constexpr int kNetWeights =
    (kStoredRows * net::kViewChannels) + (2 * net::kHeadVectors * net::kWidth);
constexpr std::size_t kNetNumbers = kNetShape.size() + kNetWeights;

void for_each_stored_row(auto visit) {
  for (int row = 0; row < net::kRows; ++row) {
    if (row <= net::mirror_of(row)) visit(row);
  }
}

void put_all(std::string& bytes, std::span<const std::int16_t> numbers) {
  for (const std::int16_t number : numbers) put<std::int16_t>(bytes, number);
}

void take_all(ByteReader& reader, std::span<std::int16_t> numbers) {
  for (std::int16_t& number : numbers) number = reader.take<std::int16_t>();
}

void put_net(std::string& bytes, const Net& net) {
  for (const int extent : kNetShape) put<std::uint16_t>(bytes, static_cast<std::uint16_t>(extent));
  for_each_stored_row([&](int row) { put_all(bytes, net.view_of(row)); });
  for (const net::Head& head : net.heads.values) {
    for (const net::Vector& vector : head) put_all(bytes, vector);
  }
}

absl::Status check_shape(ByteReader& reader) {
  NetShape shape{};
  for (int& extent : shape) extent = reader.take<std::uint16_t>();
  if (shape == kNetShape) return absl::OkStatus();
  return absl::InvalidArgumentError(absl::StrCat("a net of shape ", absl::StrJoin(shape, "x"),
                                                 "; this release reads shape ",
                                                 absl::StrJoin(kNetShape, "x")));
}

absl::StatusOr<Weights> take_net(ByteReader& reader, Rule rule) {
  bool is_in_range = true;
  const auto take_within = [&](int limit, std::span<std::int16_t> numbers) {
    take_all(reader, numbers);
    is_in_range &= std::ranges::all_of(numbers, [&](int n) { return std::abs(n) <= limit; });
  };
  Net net = {.rule = rule};
  for_each_stored_row([&](int row) {
    std::array<std::int16_t, net::kViewChannels> view{};
    take_within(net::kMaxSignal, view);
    net.set_view(row, view);
  });
  for (net::Head& head : net.heads.values) {
    for (int i = 0; i < net::kHeadVectors; ++i) take_within(net::limit_of(i), head[i]);
  }
  if (!is_in_range) return absl::InvalidArgumentError("a weight of the net is out of range");
  return net;
}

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

template <const auto& TablesPieces, const auto& NetPieces>
const Weights& decoded_of(WeightKind kind) {
  return kind == WeightKind::kNet ? decoded_once<NetPieces>() : decoded_once<TablesPieces>();
}

}  // namespace

std::string encode_weights(const Weights& weights) {
  const Net* net = std::get_if<Net>(&weights);
  std::string bytes(net != nullptr ? kNetMagic : kTablesMagic);
  put<std::uint8_t>(bytes, kWeightsVersion);
  put<std::uint8_t>(bytes, static_cast<std::uint8_t>(code_of(rule_of(weights))));
  if (net != nullptr) {
    put_net(bytes, *net);
  } else {
    put_all(bytes, std::get<Tables>(weights).list);
  }
  append_checksum(bytes);
  return bytes;
}

absl::StatusOr<Weights> decode_weights(std::string_view bytes) {
  const bool is_net = bytes.starts_with(kNetMagic);
  if (!(is_net || bytes.starts_with(kTablesMagic)) || bytes.size() < kWeightsHeaderBytes) {
    return absl::InvalidArgumentError("not a weight file; `dolmen train` makes those");
  }
  ByteReader reader(bytes.substr(kTablesMagic.size()));
  if (const int version = reader.take<std::uint8_t>(); version != kWeightsVersion) {
    return absl::InvalidArgumentError(absl::StrCat(
        "weights of version ", version, "; this release reads version ", kWeightsVersion));
  }
  const std::optional<Rule> rule = rule_with_code(reader.take<std::uint8_t>());
  const bool is_whole = ends_in_its_checksum(bytes);
  if (is_net && is_whole) RETURN_IF_ERROR(check_shape(reader));
  const std::size_t size = kWeightsHeaderBytes + kChecksumBytes +
                           (sizeof(std::int16_t) * (is_net ? kNetNumbers : table_layout::kCount));
  if (bytes.size() != size) {
    return absl::DataLossError(
        absl::StrCat("damaged: it has ", bytes.size(), " bytes, not ", size));
  }
  if (!is_whole) return absl::DataLossError("damaged: the checksum is wrong");
  if (!rule) return absl::InvalidArgumentError("weights for a rule that this release lacks");

  if (is_net) return take_net(reader, *rule);
  Tables tables = {.rule = *rule};
  take_all(reader, tables.list);
  return tables;
}

const Weights& built_in_weights(WeightKind kind, Rule rule) {
  using namespace embedded;
  // Shapes count from the winning length, so the tables carry over. A net knows only fives.
  if (row_length_of(rule) != row_length_of(Rule::kFreestyle)) {
    return decoded_once<freestyle_weights>();
  }
  if (rule == Rule::kFreestyle) return decoded_of<freestyle_weights, freestyle_net>(kind);
  if (rule == Rule::kStandard) return decoded_of<standard_weights, standard_net>(kind);
  if (rule == Rule::kRenju) return decoded_of<renju_weights, renju_net>(kind);
  assert(rule == Rule::kCaro || rule == Rule::kCaroOverline);
  return decoded_of<caro_weights, caro_net>(kind);
}

}  // namespace dolmen::gomoku
