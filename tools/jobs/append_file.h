#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "protocol/io/file_name.h"
#include "tools/platform/file.h"

namespace dolmen {

// What to do if a file of games exists.
enum class IfExists : std::uint8_t { kRefuse, kResume, kOverwrite };

// A file that grows by whole pieces.
class AppendFile {
 public:
  // Creates it if need be.
  static absl::StatusOr<AppendFile> open(const FileName& path);
  // Also keeps out other writers until the process ends. Resuming or overwriting is left to the
  // caller.
  static absl::StatusOr<AppendFile> open_for_games(const FileName& path, IfExists if_exists);

  std::size_t size() const;
  absl::Status truncate(std::size_t size) const;
  // In one write, so that threads and processes do not mix their pieces. A piece that does not fit
  // on the disk is taken back.
  absl::Status append(absl::string_view piece) const;

 private:
  AppendFile(FileName path, platform::File file) : path_(std::move(path)), file_(std::move(file)) {}

  FileName path_;
  platform::File file_;
};

}  // namespace dolmen
