#include "engine/gomoku/symmetry.h"

#include <algorithm>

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

std::string canonical_key(const Position& position) {
  const BoardSize size = position.size();
  const std::vector<Point> points = size.points();
  std::vector<std::string> images;
  for (int symmetry = 0; symmetry < symmetry_count(size); ++symmetry) {
    std::string& image = images.emplace_back(1, static_cast<char>(position.to_move()));
    for (const Point point : transformed(points, size, symmetry)) {
      image += static_cast<char>(position.at(point));
    }
  }
  return std::ranges::min(images);
}

}  // namespace dolmen::gomoku
