#pragma once

#include <array>
#include <cstdint>

#include "engine/keyed_array.h"

namespace dolmen::gomoku {

enum class Colour : std::uint8_t { kBlack, kWhite };

// Not `inline`, for the same reason as `kDirections`.
constexpr std::array kColours = {Colour::kBlack, Colour::kWhite};

template <typename Value>
using PerColour = KeyedArray<Colour, Value, kColours.size()>;

constexpr Colour opposite(Colour colour) {
  return colour == Colour::kBlack ? Colour::kWhite : Colour::kBlack;
}

// What stands on a point. A wall is the outside of the board or a dead stone: it ends a line
// like an enemy stone, but does not close a five in caro.
enum class Cell : std::uint8_t { kEmpty, kBlack, kWhite, kWall };

constexpr Cell stone_of(Colour colour) {
  return colour == Colour::kBlack ? Cell::kBlack : Cell::kWhite;
}

}  // namespace dolmen::gomoku
