#pragma once

#include <cstddef>
#include <memory>

namespace dolmen {

// A large block of zeroes, aligned for huge pages. It costs neither time nor memory until touched.
class ZeroedMemory {
 public:
  ZeroedMemory() = default;
  // Holds nothing if the system refuses.
  explicit ZeroedMemory(std::size_t bytes);

  void* data() const { return aligned_; }

 private:
  struct Free {
    void operator()(void* block) const;
  };

  std::unique_ptr<void, Free> block_;
  void* aligned_ = nullptr;
};

}  // namespace dolmen
