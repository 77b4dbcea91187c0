#include "tools/match/append_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "protocol/files.h"

namespace dolmen {

absl::StatusOr<AppendFile> AppendFile::open(const std::filesystem::path& path) {
  Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
  if (file.number() < 0) return file_error(path);
  return AppendFile(path, std::move(file));
}

// Some network file systems have no locks, which is no reason to refuse them.
absl::Status AppendFile::lock() const {
  if (flock(file_.number(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
    return absl::OkStatus();
  }
  return absl::UnavailableError(path_.string() + ": another match is writing to it");
}

std::size_t AppendFile::size() const {
  return std::max<off_t>(lseek(file_.number(), 0, SEEK_END), 0);
}

absl::Status AppendFile::truncate(std::size_t new_size) const {
  if (new_size == size() || ftruncate(file_.number(), static_cast<off_t>(new_size)) == 0) {
    return absl::OkStatus();
  }
  return file_error(path_);
}

absl::Status AppendFile::append(absl::string_view piece) const {
  for (std::size_t done = 0; done < piece.size();) {
    const ssize_t written = write(file_.number(), piece.data() + done, piece.size() - done);
    if (written < 0 && errno != EINTR) {
      absl::Status status = file_error(path_);
      status.Update(truncate(size() - std::min(size(), done)));
      return status;
    }
    done += std::max<ssize_t>(written, 0);
  }
  return absl::OkStatus();
}

}  // namespace dolmen
