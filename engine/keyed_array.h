#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <type_traits>

namespace dolmen {

// An array whose index is a domain type: an enum, or a class with an `index()` method.
template <typename Key, typename Value, std::size_t Size>
struct KeyedArray {
  std::array<Value, Size> values;

  constexpr Value& operator[](Key key) { return values[index_of(key)]; }
  constexpr const Value& operator[](Key key) const { return values[index_of(key)]; }

  friend constexpr bool operator==(const KeyedArray&, const KeyedArray&) = default;

 private:
  static constexpr std::size_t index_of(Key key) {
    std::size_t index = 0;
    if constexpr (std::is_enum_v<Key>) {
      index = static_cast<std::size_t>(key);
    } else {
      index = static_cast<std::size_t>(key.index());
    }
    assert(index < Size);
    return index;
  }
};

}  // namespace dolmen
