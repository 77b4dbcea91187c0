#include "tools/platform/file.h"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <climits>

#include "tools/platform/windows/win32.h"

namespace dolmen::platform {

File::~File() {
  if (is_open()) _close(descriptor_);
}

File File::open_to_append(const std::filesystem::path& path) {
  return File(_wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_APPEND | _O_BINARY | _O_NOINHERIT,
                     _S_IREAD | _S_IWRITE));
}

// A lock on Windows also keeps readers out, so it goes on a byte that no file reaches.
bool File::try_lock() const {
  OVERLAPPED place{};
  place.OffsetHigh = INT_MAX;
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  auto* const handle = reinterpret_cast<HANDLE>(_get_osfhandle(descriptor_));
  constexpr DWORD kFlags = LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY;
  return LockFileEx(handle, kFlags, 0, 1, 0, &place) != 0 || GetLastError() != ERROR_LOCK_VIOLATION;
}

std::int64_t File::size() const { return _filelengthi64(descriptor_); }

std::ptrdiff_t File::write_some(absl::string_view bytes) const {
  return _write(descriptor_, bytes.data(),
                static_cast<unsigned>(std::min<std::size_t>(bytes.size(), INT_MAX)));
}

bool File::resize(std::int64_t size) const {
  errno = _chsize_s(descriptor_, size);
  return errno == 0;
}

}  // namespace dolmen::platform
