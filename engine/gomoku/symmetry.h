#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/gomoku/point.h"
#include "engine/gomoku/position.h"

namespace dolmen::gomoku {

// Eight for a square board, and four for any other. Number 0 changes nothing.
constexpr int symmetry_count(BoardSize size) { return size.width == size.height ? 8 : 4; }

std::vector<Point> transformed(std::span<const Point> points, BoardSize size, int symmetry);

// `move`, and the moves that lead to a mirror image or rotation of the same position.
std::vector<Point> twins_of(Point move, const Position& position);

// The same for two positions on one board exactly if they are images of each other.
std::string canonical_key(const Position& position);

}  // namespace dolmen::gomoku
