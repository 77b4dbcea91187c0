#include "search/zeroed_memory.h"

#include <cstdlib>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace dolmen {
namespace {

constexpr std::size_t kHugePageBytes = std::size_t{2} << 20;
// In a virtual machine the first touch of a huge page can take 10 ms. Tables up to this size serve
// clocks that cannot spare that.
constexpr std::size_t kMostBytesInSmallPages = std::size_t{16} << 20;

// Random access to a large table misses the TLB far less with huge pages. Only a hint.
void ask_for_huge_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
  madvise(start, bytes, MADV_HUGEPAGE);
#endif
}

}  // namespace

// Unlike `new`, `calloc` takes large blocks straight from the system, already zero and untouched.
// NOLINTBEGIN(cppcoreguidelines-no-malloc)
ZeroedMemory::ZeroedMemory(std::size_t bytes) : block_(std::calloc(bytes + kHugePageBytes, 1)) {
  if (!block_) return;
  void* start = block_.get();
  std::size_t space = bytes + kHugePageBytes;
  aligned_ = std::align(kHugePageBytes, bytes, start, space);
  if (bytes > kMostBytesInSmallPages) ask_for_huge_pages(aligned_, bytes);
}

void ZeroedMemory::Free::operator()(void* block) const { std::free(block); }
// NOLINTEND(cppcoreguidelines-no-malloc)

}  // namespace dolmen
