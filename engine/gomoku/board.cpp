#include "engine/gomoku/board.h"

#include <bit>
#include <cstddef>

#include "engine/gomoku/forbidden.h"

namespace dolmen::gomoku {
namespace {

// A move logs its own point and the empty points within reach on eight rays. Of two points only
// the first to be filled logs the other, so on average a move logs at most four rays.
std::size_t most_changes_until_full(const Position& position) {
  return static_cast<std::size_t>(position.empty_count()) * (1 + (4 * reach_of(position.rule())));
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
      states_[point] = state_from_scratch(point);
      relist(point, {}, states_[point].prospects);
    } else if (cell != Cell::kWall) {
      stones_.insert(point);
    }
  }
}

inline PointState Board::state_from_shapes(const Patterns& patterns, std::uint32_t shapes) {
  const auto shapes_for = [&](Colour colour) {
    return static_cast<PackedShapes>(shapes >> shape_shift(colour, Direction::kRow));
  };
  return {shapes, patterns.prospects(shapes_for(Colour::kBlack), shapes_for(Colour::kWhite))};
}

PointState Board::state_from_scratch(Point point) const {
  const ShapeTable& table = patterns_->shape_table();
  std::uint32_t shapes = 0;
  for (const Direction direction : kDirections) {
    const LineBits window = lines_.around(point, direction, table.reach());
    for (const Colour colour : kColours) {
      shapes |= static_cast<std::uint32_t>(table.shape(window, colour))
                << shape_shift(colour, direction);
    }
  }
  return state_from_shapes(*patterns_, shapes);
}

// Without branches, which no processor could predict here: a change of nothing is written over.
inline void Board::set_state(Point point, PointState before, PointState after, Log& log) {
  states_[point] = after;
  log.changes[log.count].record(point, before, after.prospects);
  log.relisted |= std::uint64_t{before.prospects.listed_threats_may_differ(after.prospects)}
                  << log.count;
  log.count += static_cast<int>(after.shapes != before.shapes);
}

// The sets of unlisted threats take part only to save branches, and are never read.
inline void Board::relist(Point point, ProspectPair before, ProspectPair after) {
  for (const Colour colour : kColours) {
    threat_points_[colour][before[colour].threat()].erase(point);
    threat_points_[colour][after[colour].threat()].insert(point);
  }
}

template <int Reach, Direction Along>
inline void Board::update_line(Point move, Log& log) {
  constexpr int kBlackShift = shape_shift(Colour::kBlack, Along);
  constexpr int kWhiteShift = shape_shift(Colour::kWhite, Along);
  constexpr std::uint32_t kOtherLines =
      ~((kShapeMask << kBlackShift) | (kShapeMask << kWhiteShift));

  const Patterns& patterns = *patterns_;
  // Holds the window of every point within reach of the move.
  const LineBits span = lines_.around(move, Along, 2 * Reach);
  LineBits empty = empty_cells_in(span >> (kBitsPerCell * Reach)) & mask_of_cells((2 * Reach) + 1);
  for (; empty != 0; empty &= empty - 1) {
    const int shift = std::countr_zero(empty);
    const Point point = move.along(Along, (shift / kBitsPerCell) - Reach);
    const PerColour<Shape> shapes = patterns.shape_table().shapes<Reach>(span >> shift);
    const PointState before = states_[point];
    const PointState after = state_from_shapes(
        patterns, (before.shapes & kOtherLines) |
                      (static_cast<std::uint32_t>(shapes[Colour::kBlack]) << kBlackShift) |
                      (static_cast<std::uint32_t>(shapes[Colour::kWhite]) << kWhiteShift));
    set_state(point, before, after, log);
  }
}

template <int Reach>
Board::Log Board::update_points(Point move) {
  static_assert(1 + (8 * Reach) <= 64, "each change needs a bit");
  Log log = {.changes = &changes_[change_count_]};
  set_state(move, states_[move], {}, log);
  update_line<Reach, Direction::kRow>(move, log);
  update_line<Reach, Direction::kColumn>(move, log);
  update_line<Reach, Direction::kFalling>(move, log);
  update_line<Reach, Direction::kRising>(move, log);
  return log;
}

void Board::play(Point move) {
  assert(at(move) == Cell::kEmpty);
  hash_ = hash_after(move);
  lines_.toggle(move, stone_of(to_move_));
  empty_points_.erase(move);
  stones_.insert(move);
  to_move_ = opposite(to_move_);

  const Log log = rule_ == Rule::kFreestyle ? update_points<reach_of(Rule::kFreestyle)>(move)
                                            : update_points<kMaxReach>(move);
  for (std::uint64_t left = log.relisted; left != 0; left &= left - 1) {
    const Change& change = log.changes[std::countr_zero(left)];
    relist(change.point, change.before.prospects, change.after);
  }
  history_.push_back({move, change_count_, log.relisted});
  change_count_ += log.count;
}

void Board::undo() {
  const std::span<const Change> changes = last_changes();
  for (const Change& change : changes) states_[change.point] = change.before;

  const auto [move, first_change, relisted] = history_.back();
  for (std::uint64_t left = relisted; left != 0; left &= left - 1) {
    const Change& change = changes[std::countr_zero(left)];
    relist(change.point, change.after, change.before.prospects);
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
  const ShapeTable& table = patterns_->shape_table();
  const LineBits window = lines_.around(point, direction, table.reach());
  for (unsigned cells = table.spoilers(window, colour); cells != 0; cells &= cells - 1) {
    spoilers.insert(point.along(direction, std::countr_zero(cells) - table.reach()));
  }
}

bool Board::confirm_foul(Point point) const {
  return is_renju_foul(lines_, patterns_->shape_table(), point);
}

}  // namespace dolmen::gomoku
