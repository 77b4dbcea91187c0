#include "protocol/gomoku/formats/formats.h"

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "protocol/gomoku/formats/move_lists.h"
#include "protocol/gomoku/formats/psq.h"
#include "protocol/gomoku/formats/sgf.h"
#include "protocol/gomoku/formats/svg.h"
#include "protocol/text/text.h"

namespace dolmen::gomoku {
namespace {

std::string format_record(const Record& record, RecordFormat format, Origin origin) {
  switch (format) {
    case RecordFormat::kPos:
      return format_pos_string(record, origin) + "\n";
    case RecordFormat::kOffset:
      return format_offsets(record) + "\n";
    case RecordFormat::kSgf:
      return format_sgf(record);
    case RecordFormat::kPsq:
      return format_psq(record);
    case RecordFormat::kSvg:
      break;
  }
  return format_svg(record, origin);
}

}  // namespace

absl::StatusOr<RecordFormat> parse_record_format(absl::string_view name) {
  const std::string word = absl::AsciiStrToLower(name);
  if (word == "pos") return RecordFormat::kPos;
  if (word == "offset") return RecordFormat::kOffset;
  if (word == "sgf") return RecordFormat::kSgf;
  if (word == "psq") return RecordFormat::kPsq;
  if (word == "svg") return RecordFormat::kSvg;
  return absl::InvalidArgumentError(absl::StrCat(
      "unknown format ", in_quotes(name), "; the formats are pos, psq, sgf, svg and offset"));
}

absl::StatusOr<Origin> parse_origin(absl::string_view name) {
  const std::string word = absl::AsciiStrToLower(name);
  if (word == "top") return Origin::kTop;
  if (word == "bottom") return Origin::kBottom;
  return absl::InvalidArgumentError(
      absl::StrCat("the origin is top or bottom, not ", in_quotes(name)));
}

absl::StatusOr<std::span<const Record>> select_games(std::span<const Record> records,
                                                     std::optional<int> game) {
  if (!game) return records;
  if (*game >= 1 && *game <= std::ssize(records)) return records.subspan(*game - 1, 1);
  return absl::OutOfRangeError(
      absl::StrCat("there is no game ", *game, "; they go from 1 to ", records.size()));
}

absl::StatusOr<std::string> convert(std::span<const Record> records, std::optional<int> game,
                                    RecordFormat format, Origin origin) {
  if (absl::Status status = assign(select_games(records, game), records); !status.ok()) {
    return status;
  }
  if (holds_one_game(format) && records.size() > 1) {
    return absl::FailedPreconditionError(absl::StrCat(
        "there are ", records.size(), " games, and this format holds one: choose it with --game"));
  }
  std::string text;
  for (const Record& record : records) text += format_record(record, format, origin);
  return text;
}

}  // namespace dolmen::gomoku
