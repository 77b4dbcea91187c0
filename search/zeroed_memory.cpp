#include "search/zeroed_memory.h"

#include <cstdlib>

#include "engine/huge_pages.h"

namespace dolmen {
namespace {

// In a virtual machine the first touch of a huge page can take 10 ms. Tables up to this size serve
// clocks that cannot spare that.
constexpr std::size_t kMostBytesInSmallPages = std::size_t{4} << 20;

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
