#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "protocol/gomoku/formats/record.h"

// The files of Piskvork and of Gomocup: one game each, with a move a line.
namespace dolmen::gomoku {

bool looks_like_psq(absl::string_view text);
// In Gomocup's files only the name, less its extension, says which colour won by forfeit.
absl::StatusOr<Record> read_psq(absl::string_view text, absl::string_view file_stem,
                                const ReadOptions& options);
std::string format_psq(const Record& record);

bool looks_like_rec(absl::string_view text);
absl::StatusOr<Record> read_rec(absl::string_view text, const ReadOptions& options);

}  // namespace dolmen::gomoku
