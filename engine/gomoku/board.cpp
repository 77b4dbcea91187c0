#include "engine/gomoku/board.h"

#include <bit>
#include <cstddef>
#include <limits>
#include <span>

namespace dolmen::gomoku {
namespace {

constexpr int kBitsPerMask = std::numeric_limits<ShapeTable::CellMask>::digits;

// A move logs its own point and empty points within reach on eight rays. Of two points only
// the first to be filled logs the other, so on average a move logs at most four rays a colour.
std::size_t most_changes_until_full(const Position& position) {
  return kColours.size() * position.empty_count() * (1 + (4 * reach_of(position.rule())));
}

}  // namespace

Board::Board(const Position& position)
    : patterns_(&Patterns::of(position.rule())),
      size_(position.size()),
      rule_(position.rule()),
      to_move_(position.to_move()),
      hash_(zobrist::of_empty_board(size_, rule_)),
      lines_(position),
      changes_(most_changes_until_full(position)) {
  history_.reserve(position.empty_count());
  if (to_move_ == Colour::kWhite) hash_ ^= zobrist::kWhiteToMove;
  for (const Point point : size_.points()) {
    const Cell cell = position.at(point);
    hash_ ^= zobrist::kCellKeys[cell][point];
    if (cell == Cell::kEmpty) {
      empty_points_.insert(point);
      for (const Colour colour : kColours) {
        Prospect prospect;
        for (const Direction direction : kDirections) {
          const LineBits window = lines_.around(point, direction, shape_table().reach());
          prospect = patterns_->updated(prospect, colour, direction, window);
        }
        set_prospect(point, colour, {}, prospect);
      }
    } else if (cell != Cell::kWall) {
      stones_.insert(point);
    }
  }
}

// The sets of unlisted threats take part only to save branches, and are never read.
inline void Board::set_prospect(Point point, Colour colour, Prospect before, Prospect after) {
  prospects_[point][colour] = after;
  threat_points_[colour][before.threat()].erase(point);
  threat_points_[colour][after.threat()].insert(point);
}

// `cells` has a mask for each line, so that one loop with one unpredictable end serves all four.
template <Colour Whose>
inline Board::Change* Board::update_prospects(Point move, const PerDirection<LineBits>& spans,
                                              std::uint64_t cells, Change* changes) {
  const Patterns& patterns = *patterns_;
  const int reach = shape_table().reach();
  const auto log = [&](Point point, Prospect before, Prospect after) {
    // Field by field: GCC builds a whole struct on the stack, and stalls reading it back.
    changes->point = point;
    changes->before = before;
    changes->after = after;
    changes->colour = Whose;
    changes += static_cast<int>(after != before);
  };
  log(move, prospects_[move][Whose], {});
  for (; cells != 0; cells &= cells - 1) {
    const auto bit = static_cast<unsigned>(std::countr_zero(cells));
    const auto direction = static_cast<Direction>(bit / kBitsPerMask);
    const auto cell = static_cast<int>(bit % kBitsPerMask);
    const Point point = move.along(direction, cell - reach);
    const Prospect before = prospects_[point][Whose];
    log(point, before,
        patterns.updated(before, Whose, direction, spans[direction] >> (kBitsPerCell * cell)));
  }
  return changes;
}

void Board::play(Point move) {
  assert(at(move) == Cell::kEmpty);
  const Colour mover = to_move_;
  hash_ = hash_after(move);
  lines_.toggle(move, stone_of(mover));
  empty_points_.erase(move);
  stones_.insert(move);
  to_move_ = opposite(mover);
  history_.push_back({move, change_count_});

  const int reach = shape_table().reach();
  // Each holds the window of every point within reach of the move.
  PerDirection<LineBits> spans{};
  PerColour<std::uint64_t> affected{};
  for (const Direction direction : kDirections) {
    spans[direction] = lines_.around(move, direction, 2 * reach);
    const PerColour<ShapeTable::CellMask> cells =
        shape_table().cells_affected(spans[direction] >> (kBitsPerCell * reach), mover);
    for (const Colour colour : kColours) {
      affected[colour] |= std::uint64_t{cells[colour]}
                          << (kBitsPerMask * static_cast<int>(direction));
    }
  }

  Change* const first = &changes_[change_count_];
  Change* end = update_prospects<Colour::kBlack>(move, spans, affected[Colour::kBlack], first);
  end = update_prospects<Colour::kWhite>(move, spans, affected[Colour::kWhite], end);
  change_count_ += static_cast<int>(end - first);
  for (const Change change : std::span(first, end)) {
    set_prospect(change.point, change.colour, change.before, change.after);
  }
}

void Board::undo() {
  const auto [move, first_change] = history_.back();
  for (const Change change :
       std::span(changes_).subspan(first_change, change_count_ - first_change)) {
    set_prospect(change.point, change.colour, change.after, change.before);
  }
  history_.pop_back();
  change_count_ = first_change;
  to_move_ = opposite(to_move_);
  stones_.erase(move);
  empty_points_.insert(move);
  lines_.toggle(move, stone_of(to_move_));
  hash_ = hash_after(move);
}

void Board::add_spoilers(Point point, Colour colour, Direction direction,
                         PointSet& spoilers) const {
  const ShapeTable& table = shape_table();
  const LineBits window = lines_.around(point, direction, table.reach());
  for (unsigned cells = table.spoilers(window, colour); cells != 0; cells &= cells - 1) {
    spoilers.insert(point.along(direction, std::countr_zero(cells) - table.reach()));
  }
}

}  // namespace dolmen::gomoku
