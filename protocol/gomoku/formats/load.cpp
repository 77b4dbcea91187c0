#include "protocol/gomoku/formats/load.h"

#include <system_error>
#include <utility>

#include "absl/strings/ascii.h"
#include "protocol/gomoku/formats/move_lists.h"
#include "protocol/gomoku/formats/psq.h"
#include "protocol/gomoku/formats/sgf.h"
#include "protocol/io/files.h"
#include "protocol/text/encoding.h"
#include "protocol/text/text.h"

namespace dolmen::gomoku {
namespace {

using Records = absl::StatusOr<std::vector<Record>>;

Records just(absl::StatusOr<Record> record) {
  if (!record.ok()) return record.status();
  return std::vector{*std::move(record)};
}

Records read_any(absl::string_view text, const FileName& file, const ReadOptions& options) {
  const std::string extension = absl::AsciiStrToLower(file.extension());
  if (looks_like_sgf(text)) return read_sgf(text, options);
  if (looks_like_psq(text) || extension == ".psq") {
    return just(read_psq(text, file.stem(), options));
  }
  if (looks_like_rec(text) || extension == ".rec") return just(read_rec(text, options));
  return extension == ".sgf" ? read_sgf(text, options) : read_move_lists(text, options);
}

// As opposed to moves, in which a dot only follows a number and comes before no word.
bool looks_like_a_path(const std::string& source) {
  const FileName path = source;
  const std::string extension = path.extension();
  const bool has_extension = extension.size() > 2 && absl::ascii_isalpha(extension[1]) &&
                             absl::ascii_isalpha(extension[2]);
  return !looks_like_sgf(source) && source.find('\n') == std::string::npos &&
         (has_extension || path.path().has_parent_path());
}

}  // namespace

Records read_records(absl::string_view text, const FileName& file, const ReadOptions& options) {
  Records records = read_any(without_typography(text), file, options);
  if (records.ok()) return records;
  return in_context(file.is_standard_input() ? "standard input" : file.string(), records.status());
}

Records load_records(const std::string& source, const ReadOptions& options) {
  if (source.empty()) {
    return std::vector{
        Record{Game(options.size.value_or(BoardSize()), options.rule.value_or(Rule::kFreestyle))}};
  }
  std::error_code ignored;
  const bool is_file = FileName(source).is_standard_input() ||
                       std::filesystem::exists(FileName(source).path(), ignored) ||
                       looks_like_a_path(source);
  const absl::StatusOr<std::string> text =
      is_file ? read_text_file(source, kMaxRecordFileBytes) : source;
  if (!text.ok()) return text.status();
  Records records =
      read_records(*text, is_file ? source : "neither a file nor a position", options);
  if (records.ok() && records->empty()) {
    return absl::NotFoundError(source + ": there is no game in it");
  }
  return records;
}

}  // namespace dolmen::gomoku
