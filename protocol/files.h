#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace dolmen {

// The file's text as UTF-8. The path "-" is standard input.
absl::StatusOr<std::string> read_text_file(const std::filesystem::path& path,
                                           std::size_t max_bytes);

// Writes under a temporary name and renames, so that the file is never half written.
absl::Status write_file(const std::filesystem::path& path, absl::string_view contents);

// What `write_file` would fail on, found out before long work and not after it.
absl::Status check_writable(const std::filesystem::path& path);

// An error if the path holds a file, which the user has not asked to overwrite.
absl::Status check_is_new(const std::filesystem::path& path, absl::string_view remedy);

// "name: No such file or directory", from `errno`.
absl::Status file_error(const std::filesystem::path& path);

}  // namespace dolmen
