#include "engine/gomoku/symmetry.h"

#include <algorithm>
#include <cstddef>

namespace dolmen::gomoku {

std::vector<Point> transformed(std::span<const Point> points, BoardSize size, int symmetry) {
  std::vector<Point> images;
  images.reserve(points.size());
  for (const Point point : points) {
    const int x = (symmetry & 1) != 0 ? size.width - 1 - point.x() : point.x();
    const int y = (symmetry & 2) != 0 ? size.height - 1 - point.y() : point.y();
    images.push_back((symmetry & 4) != 0 ? Point(y, x) : Point(x, y));
  }
  return images;
}

std::vector<Point> twins_of(Point move, const Position& position) {
  const BoardSize size = position.size();
  const std::vector<Point> points = size.points();
  const auto cell_at = [&](Point point) { return position.at(point); };
  std::vector<Point> twins;
  for (int symmetry = 0; symmetry < symmetry_count(size); ++symmetry) {
    if (std::ranges::equal(points, transformed(points, size, symmetry), {}, cell_at, cell_at)) {
      twins.push_back(transformed({&move, 1}, size, symmetry).front());
    }
  }
  return twins;
}

// Black's stones in order and then White's, in whichever image sorts first.
std::vector<Point> canonical_stones(std::span<const Point> moves, BoardSize size) {
  std::vector<Point> by_colour;
  for (std::size_t first = 0; first < 2; ++first) {
    for (std::size_t i = first; i < moves.size(); i += 2) by_colour.push_back(moves[i]);
  }
  std::vector<std::vector<Point>> images;
  for (int symmetry = 0; symmetry < symmetry_count(size); ++symmetry) {
    std::vector<Point>& image = images.emplace_back(transformed(by_colour, size, symmetry));
    const auto white = image.begin() + ((std::ssize(image) + 1) / 2);
    std::sort(image.begin(), white);
    std::sort(white, image.end());
  }
  return std::ranges::min(images);
}

}  // namespace dolmen::gomoku
