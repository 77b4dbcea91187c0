#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <utility>

#include "absl/strings/string_view.h"

namespace dolmen::platform {

// Owns a file descriptor, which children do not inherit. What fails leaves the cause in `errno`.
class File {
 public:
  explicit File(int descriptor = -1) : descriptor_(descriptor) {}
  File(File&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  File& operator=(File&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
  }
  ~File();

  // Creates it if need be.
  static File open_to_append(const std::filesystem::path& path);

  bool is_open() const { return descriptor_ >= 0; }
  int descriptor() const { return descriptor_; }

  // False only if another holds the lock. It keeps out no reader, and ends with the process.
  bool try_lock() const;
  // These two return -1 on failure.
  std::int64_t size() const;
  std::ptrdiff_t write_some(absl::string_view bytes) const;
  bool resize(std::int64_t size) const;

 private:
  int descriptor_;
};

}  // namespace dolmen::platform
