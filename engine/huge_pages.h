#pragma once

#include <cstddef>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace dolmen {

inline constexpr std::size_t kHugePageBytes = std::size_t{2} << 20;

// Random access to a large table misses the TLB far less with huge pages. Only a hint.
inline void ask_for_huge_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
  madvise(start, bytes, MADV_HUGEPAGE);
#endif
}

// For a container of a megabyte or more that is read at random.
template <typename Value>
struct HugePageAllocator {
  using value_type = Value;

  HugePageAllocator() = default;
  template <typename Other>
  explicit HugePageAllocator(HugePageAllocator<Other> /*other*/) {}

  static Value* allocate(std::size_t count) {
    const std::size_t pages = ((count * sizeof(Value)) + kHugePageBytes - 1) / kHugePageBytes;
    void* start = operator new(pages * kHugePageBytes, std::align_val_t{kHugePageBytes});
    ask_for_huge_pages(start, pages * kHugePageBytes);
    return static_cast<Value*>(start);
  }
  static void deallocate(Value* start, std::size_t /*count*/) {
    operator delete(start, std::align_val_t{kHugePageBytes});
  }

  friend bool operator==(HugePageAllocator, HugePageAllocator) = default;
};

}  // namespace dolmen
