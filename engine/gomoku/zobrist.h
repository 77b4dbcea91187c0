#pragma once

#include <cstdint>

#include "engine/gomoku/colour.h"
#include "engine/gomoku/point.h"
#include "engine/gomoku/rule.h"
#include "engine/keyed_array.h"

namespace dolmen::gomoku {

// A position's hash: the exclusive or of a key for each fact about it.
using Hash = std::uint64_t;

namespace zobrist {

// The output function of SplitMix64, which turns a counter into well-mixed bits.
constexpr Hash key_number(std::uint64_t number) {
  Hash bits = (number + 1) * 0x9e37'79b9'7f4a'7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58'476d'1ce4'e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d0'49bb'1331'11eb;
  return bits ^ (bits >> 31);
}

inline constexpr Hash kWhiteToMove = key_number(0);

inline constexpr auto kCellKeys = [] {
  KeyedArray<Cell, PerPoint<Hash>, 4> keys{};
  std::uint64_t number = 1;
  for (const Cell cell : {Cell::kBlack, Cell::kWhite, Cell::kWall}) {
    for (Hash& key : keys[cell].values) key = key_number(number++);
  }
  return keys;
}();

constexpr Hash of_empty_board(BoardSize size, Rule rule) {
  const int setting = (((static_cast<int>(rule) * 32) + size.width) * 32) + size.height;
  return key_number(static_cast<std::uint64_t>(setting) << 32);
}

constexpr Hash of_move(Point point, Colour colour) {
  return kCellKeys[stone_of(colour)][point] ^ kWhiteToMove;
}

}  // namespace zobrist
}  // namespace dolmen::gomoku
