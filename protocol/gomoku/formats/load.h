#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "protocol/gomoku/formats/record.h"
#include "protocol/io/file_name.h"

namespace dolmen::gomoku {

inline constexpr std::size_t kMaxRecordFileBytes = std::size_t{256} << 20;

// Tells the format by the text, and failing that by the file's extension. An error names the file.
absl::StatusOr<std::vector<Record>> read_records(absl::string_view text, const FileName& file,
                                                 const ReadOptions& options);

// `source` is a file, "-" for standard input, or the text itself. There is at least one record.
absl::StatusOr<std::vector<Record>> load_records(const std::string& source,
                                                 const ReadOptions& options);

}  // namespace dolmen::gomoku
