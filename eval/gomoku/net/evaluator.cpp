#include "eval/gomoku/net/evaluator.h"

#include <array>
#include <bit>
#include <cstddef>

#include "hwy/cache_control.h"

namespace dolmen::gomoku {
namespace {

// A move's neighbours are the cells within reach on its lines: eight to a line.
constexpr int kNeighboursPerLine = 2 * net::kReach;
constexpr int kNeighbours = 4 * kNeighboursPerLine;
// Room for a line of some length, so that a short search allocates once.
constexpr int kUsualPlies = 24;

struct Neighbour {
  Direction direction = Direction::kRow;
  net::RowIndex first_row = 0;
  // From the move's index to its own.
  int step = 0;
  // From the start of the frame's line to that of its window, in bits.
  int shift = 0;
  // The cells of that window but for the move's.
  std::uint32_t other_cells = 0;
};

constexpr auto kNeighbourList = [] {
  constexpr Point kMove(net::kReach, net::kReach);
  std::array<Neighbour, kNeighbours> list{};
  std::size_t count = 0;
  for (const Direction direction : kDirections) {
    for (int steps = -net::kReach; steps <= net::kReach; ++steps) {
      if (steps == 0) continue;
      const LineBits others = with_cell(~LineBits{0}, net::kReach - steps, Cell::kEmpty);
      list[count++] = {.direction = direction,
                       .first_row = net::first_row_for(direction),
                       .step = kMove.along(direction, steps).index() - kMove.index(),
                       .shift = kBitsPerCell * (steps + net::kReach),
                       .other_cells = static_cast<std::uint32_t>(others)};
    }
  }
  return list;
}();

// One cell for each neighbour, so that a single loop serves all four lines.
LineBits neighbours_in(const PerDirection<LineBits>& lines) {
  constexpr int kHalfBits = kBitsPerCell * net::kReach;
  constexpr LineBits kHalf = mask_of_cells(net::kReach);
  LineBits cells = 0;
  for (const Direction direction : kDirections) {
    const LineBits back = (lines[direction] >> kHalfBits) & kHalf;
    const LineBits front = (lines[direction] >> ((2 * kHalfBits) + kBitsPerCell)) & kHalf;
    cells |= (back | (front << kHalfBits)) << (2 * kHalfBits * static_cast<int>(direction));
  }
  return cells;
}

}  // namespace

NetEvaluator::NetEvaluator(const Net& net, const Board& board, const net::Kernels& kernels)
    : net_(&net), kernels_(&kernels), height_(board.size().height) {
  frames_.reserve(kUsualPlies);
  sums_.reserve(board.size().area() + (kUsualPlies * kNeighbours));
  Frame& root = frames_.emplace_back();
  for (const Point point : board.empty_points()) {
    root.slots[point] = root.first_free++;
    net::Vector& sum = sums_.emplace_back();
    for (const net::RowIndex row : net::rows_at(board.lines(), point).values) {
      for (int i = 0; i < net::kWidth; ++i) {
        sum[i] = static_cast<std::int16_t>(sum[i] + net.rows[row][i]);
      }
    }
    net::add_squares(sum, 1, root.totals);
  }
}

void NetEvaluator::push(const Board& board) {
  if (++top_ == std::ssize(frames_)) frames_.emplace_back();
  Frame& frame = frames_[top_];
  frame.move = board.previous_move(1);
  for (const Direction direction : kDirections) {
    frame.lines[direction] = board.lines().around(frame.move, direction, 2 * net::kReach);
  }
  frame.value.reset();
}

void NetEvaluator::apply(const Frame& parent, Frame& frame) {
  const std::size_t room = parent.first_free + kNeighbours;
  if (sums_.size() < room) sums_.resize(room);
  std::copy_n(parent.slots.values.begin(), height_ * Point::kStride, frame.slots.values.begin());

  std::array<net::RowChange, kNeighbours> changes;
  std::size_t count = 0;
  net::Slot slot = parent.first_free;
  const net::Vector* rows = net_->rows.data();
  const int move = frame.move.index();
  for (LineBits left = empty_cells_in(neighbours_in(frame.lines)); left != 0; left &= left - 1) {
    const Neighbour& neighbour =
        kNeighbourList[static_cast<std::size_t>(std::countr_zero(left)) / kBitsPerCell];
    const Point point = Point::from_index(move + neighbour.step);
    const LineBits window = frame.lines[neighbour.direction] >> neighbour.shift;
    net::RowChange& change = changes[count++];
    change.slot = parent.slots[point];
    change.before = net::row_of(window & neighbour.other_cells, neighbour.first_row);
    change.after = net::row_of(window, neighbour.first_row);
    hwy::Prefetch(&rows[change.before]);
    hwy::Prefetch(&rows[change.after]);
    frame.slots[point] = slot++;
  }
  frame.first_free = slot;
  kernels_->apply({parent.slots[frame.move], std::span(changes).first(count), parent.first_free},
                  rows, sums_.data(), parent.totals, frame.totals);
}

const NetEvaluator::Frame& NetEvaluator::judged(const Board& board) {
  Frame& frame = frames_[top_];
  if (frame.value) return frame;
  for (; applied_ < top_; ++applied_) apply(frames_[applied_], frames_[applied_ + 1]);
  const std::int64_t value =
      kernels_->judge(net_->heads[board.to_move()], frame.totals, tempo_of(board), frame.hidden);
  frame.value = Score::estimate(static_cast<int>(value * Score::kUnitsPerLogit /
                                                 (1 << (net::kSignalBits + net::kFactorBits))));
  return frame;
}

Score NetEvaluator::evaluate(const Board& board) { return *judged(board).value; }

void NetEvaluator::prioritise(const Board& board, Pressure pressure, std::span<const Point> moves,
                              std::span<std::int32_t> priorities) {
  const Frame& frame = judged(board);
  const net::Head& head = net_->heads[board.to_move()];
  const int ranking = ranking_of(pressure);
  kernels_->query(head, frame.hidden, ranking, sums_.data(), frame.slots, moves, priorities.data());

  const net::MoveTraits traits(board);
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const net::MoveTraits::Lanes lanes = traits.lanes_of(moves[i]);
    int signal = priorities[i] >> net::kSignalBits;
    for (std::size_t trait = 0; trait < lanes.size(); ++trait) {
      signal += head[net::MoveTraits::kVectors[trait] + ranking][lanes[trait]];
    }
    priorities[i] = (signal * Score::kUnitsPerLogit) >> net::kSignalBits;
  }
}

}  // namespace dolmen::gomoku
