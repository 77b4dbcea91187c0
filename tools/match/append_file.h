#pragma once

#include <cstddef>
#include <filesystem>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "tools/platform/file.h"

namespace dolmen {

// A file that grows by whole pieces.
class AppendFile {
 public:
  // Creates it if need be.
  static absl::StatusOr<AppendFile> open(const std::filesystem::path& path);

  // Fails if another process holds the lock. It ends with the process.
  absl::Status lock() const;
  std::size_t size() const;
  absl::Status truncate(std::size_t size) const;
  // In one write, so that threads and processes do not mix their pieces. A piece that does not fit
  // on the disk is taken back.
  absl::Status append(absl::string_view piece) const;

 private:
  AppendFile(std::filesystem::path path, platform::File file)
      : path_(std::move(path)), file_(std::move(file)) {}

  std::filesystem::path path_;
  platform::File file_;
};

}  // namespace dolmen
