#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "protocol/gomoku/formats/record.h"

namespace dolmen::gomoku {

enum class RecordFormat : std::uint8_t { kPos, kOffset, kSgf, kPsq, kSvg };

constexpr bool holds_one_game(RecordFormat format) {
  return format == RecordFormat::kPsq || format == RecordFormat::kSvg;
}

absl::StatusOr<RecordFormat> parse_record_format(absl::string_view name);
absl::StatusOr<Origin> parse_origin(absl::string_view name);

// All the records, or only number `game`, counted from 1.
absl::StatusOr<std::span<const Record>> select_games(std::span<const Record> records,
                                                     std::optional<int> game);

// All the records in `format`, or only number `game`.
absl::StatusOr<std::string> convert(std::span<const Record> records, std::optional<int> game,
                                    RecordFormat format, Origin origin);

}  // namespace dolmen::gomoku
