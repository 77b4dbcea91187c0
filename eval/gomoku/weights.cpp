#include "eval/gomoku/weights.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdlib>
#include <optional>
#include <span>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/bytes.h"
#include "engine/status.h"
#include "eval/gomoku/built_in_files.h"

namespace dolmen::gomoku {
namespace {

constexpr std::string_view kTablesMagic = "DOLMEN-W";
constexpr std::string_view kNetMagic = "DOLMEN-N";
constexpr int kTablesVersion = 1;
constexpr std::size_t kWeightsHeaderBytes = kTablesMagic.size() + 2;

// A file holds one of two mirror images, as Black sees it. The rest follows from those.
constexpr int kStoredRows = net::kLineKinds * net::kHalves * (net::kHalves + 1) / 2;

// Rows, channels, and the numbers of a head in units of `kHidden`.
using Extents = std::array<int, 3>;

template <typename NetShape>
constexpr Extents kExtents = [] {
  const net::Head<NetShape> head;
  int numbers = 0;
  for_each_block([&](const auto& block) { numbers += block.kVectors * block.kLanes; }, head);
  return Extents{kStoredRows, NetShape::kViewChannels, numbers / net::kHidden};
}();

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

std::string header_of(std::string_view magic, int version, Rule rule) {
  std::string bytes(magic);
  put<std::uint8_t>(bytes, static_cast<std::uint8_t>(version));
  put<std::uint8_t>(bytes, static_cast<std::uint8_t>(code_of(rule)));
  return bytes;
}

std::string bytes_of(const Tables& tables) {
  std::string bytes = header_of(kTablesMagic, kTablesVersion, tables.rule);
  put_all(bytes, tables.list);
  return bytes;
}

template <typename NetShape>
std::string bytes_of(const NetOf<NetShape>& net) {
  std::string bytes = header_of(kNetMagic, NetShape::kVersion, net.rule);
  for (const int extent : kExtents<NetShape>) {
    put<std::uint16_t>(bytes, static_cast<std::uint16_t>(extent));
  }
  for_each_stored_row([&](int row) { put_all(bytes, net.view_of(row)); });
  const auto put_block = [&](const auto& block) {
    for (const auto& vector : block) put_all(bytes, vector);
  };
  net::for_each_block_after_rows(put_block, net);
  return bytes;
}

// Of a file that should have so many numbers after its header.
absl::StatusOr<Rule> rule_if_whole(std::string_view bytes, std::size_t numbers) {
  const std::size_t size = kWeightsHeaderBytes + (sizeof(std::int16_t) * numbers) + kChecksumBytes;
  if (bytes.size() != size) {
    return absl::DataLossError(
        absl::StrCat("damaged: it has ", bytes.size(), " bytes, not ", size));
  }
  if (!ends_in_its_checksum(bytes)) return absl::DataLossError("damaged: the checksum is wrong");
  const std::optional<Rule> rule =
      rule_with_code(static_cast<std::uint8_t>(bytes[kWeightsHeaderBytes - 1]));
  if (!rule) return absl::InvalidArgumentError("weights for a rule that this release lacks");
  return *rule;
}

absl::StatusOr<Weights> decode_tables(std::string_view bytes) {
  ASSIGN_OR_RETURN(const Rule rule, rule_if_whole(bytes, table_layout::kCount));
  Tables tables = {.rule = rule};
  ByteReader reader(bytes.substr(kWeightsHeaderBytes));
  take_all(reader, tables.list);
  return tables;
}

template <typename NetShape>
absl::StatusOr<Weights> decode_net(std::string_view bytes) {
  ByteReader reader(bytes.substr(kWeightsHeaderBytes));
  Extents extents{};
  for (int& extent : extents) extent = reader.take<std::uint16_t>();
  if (extents != kExtents<NetShape> && ends_in_its_checksum(bytes)) {
    return absl::InvalidArgumentError(absl::StrCat("a net of shape ", absl::StrJoin(extents, "x"),
                                                   "; version ", NetShape::kVersion, " has shape ",
                                                   absl::StrJoin(kExtents<NetShape>, "x")));
  }
  NetOf<NetShape> net;
  int weights = kStoredRows * NetShape::kViewChannels;
  net::for_each_block_after_rows(
      [&](const auto& block) { weights += block.kVectors * block.kLanes; }, net);
  ASSIGN_OR_RETURN(net.rule, rule_if_whole(bytes, extents.size() + weights));

  bool is_in_range = true;
  const auto take_within = [&](int limit, std::span<std::int16_t> numbers) {
    take_all(reader, numbers);
    is_in_range &= std::ranges::all_of(numbers, [&](int n) { return std::abs(n) <= limit; });
  };
  const auto take_block = [&](auto& block) {
    for (auto& vector : block) take_within(block.kLimit, vector);
  };
  for_each_stored_row([&](int row) {
    std::array<std::int16_t, NetShape::kViewChannels> view{};
    take_within(net::kMaxSignal, view);
    net.set_view(row, view);
  });
  net::for_each_block_after_rows(take_block, net);
  if (!is_in_range) return absl::InvalidArgumentError("a weight of the net is out of range");
  return net;
}

// Decoded on first use, then shared and never changed.
template <Rule FittedTo, WeightKind Kind>
const Weights& decoded_once(std::string_view stem) {
  static const Weights weights =
      decode_weights(
          built_in_file(std::string(stem) + (Kind == WeightKind::kNet ? ".net" : ".weights")))
          .value();
  return weights;
}

template <Rule FittedTo>
const Weights& decoded_of(WeightKind kind, std::string_view stem) {
  return kind == WeightKind::kNet ? decoded_once<FittedTo, WeightKind::kNet>(stem)
                                  : decoded_once<FittedTo, WeightKind::kTables>(stem);
}

}  // namespace

std::string encode_weights(const Weights& weights) {
  std::string bytes = std::visit([](const auto& kind) { return bytes_of(kind); }, weights);
  append_checksum(bytes);
  return bytes;
}

absl::StatusOr<Weights> decode_weights(std::string_view bytes) {
  const bool is_net = bytes.starts_with(kNetMagic);
  if (!(is_net || bytes.starts_with(kTablesMagic)) || bytes.size() < kWeightsHeaderBytes) {
    return absl::InvalidArgumentError("not a weight file; `dolmen train` makes those");
  }
  const int version = static_cast<std::uint8_t>(bytes[kNetMagic.size()]);
  if (!is_net && version == kTablesVersion) return decode_tables(bytes);
  if (is_net && version == net::PlainShape::kVersion) return decode_net<net::PlainShape>(bytes);
  if (is_net && version == net::RegionalShape::kVersion) {
    return decode_net<net::RegionalShape>(bytes);
  }
  return absl::InvalidArgumentError(
      absl::StrCat("weights of version ", version, "; this release reads up to version ",
                   is_net ? net::RegionalShape::kVersion : kTablesVersion));
}

const Weights& built_in_weights(WeightKind kind, Rule rule) {
  using enum Rule;
  // Shapes count from the winning length, so the tables carry over. A net knows only fives.
  if (!is_five_in_a_row(rule)) return decoded_of<kFreestyle>(WeightKind::kTables, "freestyle");
  if (rule == kFreestyle) return decoded_of<kFreestyle>(kind, "freestyle");
  if (rule == kStandard) return decoded_of<kStandard>(kind, "standard");
  if (rule == kRenju) return decoded_of<kRenju>(kind, "renju");
  assert(rule == kCaro || rule == kCaroOverline);
  return decoded_of<kCaro>(kind, "caro");
}

}  // namespace dolmen::gomoku
