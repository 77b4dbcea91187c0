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
      set_state(point, state_from_scratch(point));
    } else if (cell != Cell::kWall) {
      stones_.insert(point);
    }
  }
}

inline PointState Board::state_from_shapes(const Patterns& patterns, std::uint32_t shapes) {
  const auto prospect_for = [&](Colour colour) {
    return patterns.prospect(
        static_cast<PackedShapes>(shapes >> shape_shift(colour, Direction::kRow)), colour);
  };
  return {shapes, {prospect_for(Colour::kBlack), prospect_for(Colour::kWhite)}};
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

inline void Board::set_state(Point point, PointState state) {
  const PerColour<Prospect> before = states_[point].prospects;
  states_[point] = state;
  if (Prospect::listed_threats_may_differ(before, state.prospects)) [[unlikely]] {
    relist(point, before, state.prospects);
  }
}

// The sets of unlisted threats take part only to save branches, and are never read.
void Board::relist(Point point, PerColour<Prospect> before, PerColour<Prospect> after) {
  for (const Colour colour : kColours) {
    threat_points_[colour][before[colour].threat()].erase(point);
    threat_points_[colour][after[colour].threat()].insert(point);
  }
}

template <int Reach, Direction Along>
Change* Board::update_line(Point move, Change* log) {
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
    log->record(point, before, after.prospects);
    log += static_cast<int>(after.shapes != before.shapes);
    set_state(point, after);
  }
  return log;
}

template <int Reach>
Change* Board::update_lines(Point move, Change* log) {
  log = update_line<Reach, Direction::kRow>(move, log);
  log = update_line<Reach, Direction::kColumn>(move, log);
  log = update_line<Reach, Direction::kFalling>(move, log);
  return update_line<Reach, Direction::kRising>(move, log);
}

void Board::play(Point move) {
  assert(at(move) == Cell::kEmpty);
  history_.push_back({move, change_count_});
  hash_ = hash_after(move);
  lines_.toggle(move, stone_of(to_move_));
  empty_points_.erase(move);
  stones_.insert(move);
  to_move_ = opposite(to_move_);

  Change* log = &changes_[change_count_];
  log++->record(move, states_[move], {});
  set_state(move, {});
  log = rule_ == Rule::kFreestyle ? update_lines<reach_of(Rule::kFreestyle)>(move, log)
                                  : update_lines<kMaxReach>(move, log);
  change_count_ = static_cast<int>(log - changes_.data());
}

void Board::undo() {
  for (const Change& change : last_changes()) set_state(change.point, change.before);

  const auto [move, first_change] = history_.back();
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
