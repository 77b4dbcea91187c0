#include "eval/gomoku/weight_file.h"

#include <optional>

#include "absl/strings/str_cat.h"
#include "engine/bytes.h"

namespace dolmen::gomoku {
namespace {

constexpr std::string_view kWeightsMagic = "DOLMEN-W";
constexpr int kWeightsVersion = 1;
constexpr std::size_t kWeightsHeaderBytes = kWeightsMagic.size() + 2;
constexpr std::size_t kWeightsFileBytes =
    kWeightsHeaderBytes + (sizeof(std::int16_t) * weight_layout::kCount) + kChecksumBytes;

}  // namespace

std::string encode_weights(const Weights& weights) {
  std::string bytes(kWeightsMagic);
  put<std::uint8_t>(bytes, kWeightsVersion);
  put<std::uint8_t>(bytes, static_cast<std::uint8_t>(code_of(weights.rule)));
  for (const std::int16_t weight : weights.list) put<std::int16_t>(bytes, weight);
  append_checksum(bytes);
  return bytes;
}

absl::StatusOr<Weights> decode_weights(std::string_view bytes) {
  if (!bytes.starts_with(kWeightsMagic) || bytes.size() < kWeightsHeaderBytes) {
    return absl::InvalidArgumentError("not a weight file; `dolmen train` makes those");
  }
  ByteReader reader(bytes.substr(kWeightsMagic.size()));
  if (const int version = reader.take<std::uint8_t>(); version != kWeightsVersion) {
    return absl::InvalidArgumentError(absl::StrCat(
        "weights of version ", version, "; this release reads version ", kWeightsVersion));
  }
  if (bytes.size() != kWeightsFileBytes) {
    return absl::DataLossError(
        absl::StrCat("damaged: it has ", bytes.size(), " bytes, not ", kWeightsFileBytes));
  }
  const std::optional<Rule> rule = rule_with_code(reader.take<std::uint8_t>());
  if (!ends_in_its_checksum(bytes)) return absl::DataLossError("damaged: the checksum is wrong");
  if (!rule) return absl::InvalidArgumentError("weights for a rule that this release lacks");

  Weights weights = {.rule = *rule};
  for (std::int16_t& weight : weights.list) weight = reader.take<std::int16_t>();
  return weights;
}

}  // namespace dolmen::gomoku
