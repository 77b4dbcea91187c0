#include "tools/platform/file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace dolmen::platform {

File::~File() {
  if (is_open()) close(descriptor_);
}

File File::open_to_append(const std::filesystem::path& path) {
  return File(open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
}

bool File::try_lock() const {
  return flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

std::int64_t File::size() const { return lseek(descriptor_, 0, SEEK_END); }

std::ptrdiff_t File::write_some(absl::string_view bytes) const {
  return write(descriptor_, bytes.data(), bytes.size());
}

bool File::resize(std::int64_t size) const { return ftruncate(descriptor_, size) == 0; }

}  // namespace dolmen::platform
