#include "tools/jobs/append_file.h"

#include <algorithm>
#include <cerrno>
#include <cstdint>

#include "protocol/io/files.h"

namespace dolmen {

absl::StatusOr<AppendFile> AppendFile::open(const FileName& path) {
  platform::File file = platform::File::open_to_append(path.path());
  if (!file.is_open()) return file_error(path);
  return AppendFile(path, std::move(file));
}

absl::StatusOr<AppendFile> AppendFile::open_for_games(const FileName& path, IfExists if_exists) {
  if (if_exists == IfExists::kRefuse) {
    absl::Status status =
        check_is_new(path, "--resume goes on with it, and --overwrite replaces it");
    if (!status.ok()) return status;
  }
  absl::StatusOr<AppendFile> file = open(path);
  // Some network file systems have no locks, which is no reason to refuse them.
  if (!file.ok() || file->file_.try_lock()) return file;
  return absl::UnavailableError(path.string() + ": another process is writing to it");
}

std::size_t AppendFile::size() const { return std::max<std::int64_t>(file_.size(), 0); }

absl::Status AppendFile::truncate(std::size_t new_size) const {
  if (new_size == size() || file_.resize(static_cast<std::int64_t>(new_size))) {
    return absl::OkStatus();
  }
  return file_error(path_);
}

absl::Status AppendFile::append(absl::string_view piece) const {
  for (std::size_t done = 0; done < piece.size();) {
    const std::ptrdiff_t written = file_.write_some(piece.substr(done));
    if (written < 0 && errno != EINTR) {
      absl::Status status = file_error(path_);
      status.Update(truncate(size() - std::min(size(), done)));
      return status;
    }
    done += std::max<std::ptrdiff_t>(written, 0);
  }
  return absl::OkStatus();
}

}  // namespace dolmen
