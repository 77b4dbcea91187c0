#include "search/gomoku/proof/open_rows.h"

namespace dolmen::gomoku {

OpenRows::OpenRows(const Position& position, Colour attacker)
    : attacker_(attacker),
      length_(row_length_of(position.rule())),
      blocker_is_free_(!win_condition(position.rule(), opposite(attacker)).has_fouls),
      rows_through_(Point::kIndexCount) {
  const int span = length_ - 1;
  for (const Point start : position.size().points()) {
    const bool fits_across = start.x() + span < position.size().width;
    const bool fits_down = start.y() + span < position.size().height;
    if (fits_across) add_row(position, start, Direction::kRow);
    if (fits_down) add_row(position, start, Direction::kColumn);
    if (fits_across && fits_down) add_row(position, start, Direction::kFalling);
    if (fits_across && start.y() >= span) add_row(position, start, Direction::kRising);
  }
}

void OpenRows::add_row(const Position& position, Point start, Direction direction) {
  Row row;
  for (int i = 0; i < length_; ++i) {
    const Cell cell = position.at(start.along(direction, i));
    if (cell == Cell::kEmpty) continue;
    if (cell != stone_of(attacker_)) return;
    ++row.stones;
  }
  for (int i = 0; i < length_; ++i) {
    rows_through_[start.along(direction, i).index()].push_back(
        static_cast<std::uint16_t>(rows_.size()));
  }
  rows_.push_back(row);
  total_weight_ += row.weight();
}

void OpenRows::count(Point move, Colour mover, int change) {
  for (const std::uint16_t number : rows_through_[move.index()]) {
    Row& row = rows_[number];
    std::uint8_t& tally = mover == attacker_ ? row.stones : row.obstacles;
    total_weight_ -= row.weight();
    tally = static_cast<std::uint8_t>(tally + change);
    total_weight_ += row.weight();
  }
}

// One move of the attacker at most doubles the weight.
bool OpenRows::can_all_be_blocked(Colour to_move) const {
  return blocker_is_free_ && (to_move == attacker_ ? 2 : 1) * total_weight_ < 1 << length_;
}

int OpenRows::weight_at(Point point) const {
  int weight = 0;
  for (const std::uint16_t number : rows_through_[point.index()]) weight += rows_[number].weight();
  return weight;
}

}  // namespace dolmen::gomoku
