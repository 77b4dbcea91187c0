#pragma once

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace dolmen {

// Unlike `std::shuffle`, the same with every library. Stored matches are resumed by this order.
template <typename Item>
void shuffle_by_seed(std::vector<Item>& items, std::uint64_t seed) {
  std::mt19937_64 random(seed);
  for (auto count = items.size(); count > 1; --count) {
    std::swap(items[count - 1], items[random() % count]);
  }
}

}  // namespace dolmen
