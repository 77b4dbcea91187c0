#include "eval/gomoku/net/evaluator.h"

#include <bit>
#include <cstddef>

namespace dolmen::gomoku {
namespace {

// Room for a line of some length, so that a short search allocates once.
constexpr int kUsualPlies = 24;

}  // namespace

NetEvaluator::NetEvaluator(const Net& net, const Board& board, const net::Kernels& kernels)
    : net_(&net),
      kernels_(&kernels),
      neighbourhoods_(&net::NeighbourhoodTable::shared()),
      height_(board.size().height) {
  for (const net::Head& head : net.heads.values) {
    for (int ranking = 0; ranking < kRankings; ++ranking) traits_.emplace_back(head, ranking);
  }
  frames_.reserve(kUsualPlies);
  sums_.reserve(board.size().area() + (kUsualPlies * net::kNeighbours));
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
  const std::size_t room = parent.first_free + net::kNeighbours;
  if (sums_.size() < room) sums_.resize(room);
  const net::Neighbourhood neighbours = neighbourhoods_->of(frame.lines);
  std::copy_n(parent.slots.values.begin(), height_ * Point::kStride, frame.slots.values.begin());
  frame.first_free = static_cast<net::Slot>(parent.first_free + std::popcount(neighbours.empty));
  kernels_->apply({frame.move, parent.first_free, &neighbours, &frame.slots}, net_->rows.data(),
                  sums_.data(), parent.totals, frame.totals);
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

Score NetEvaluator::evaluate(const Board& board) {
  if (const std::optional<Score> known = values_.find(board.hash())) return *known;
  const Score value = *judged(board).value;
  values_.store(board.hash(), value);
  return value;
}

void NetEvaluator::prioritise(const Board& board, Pressure pressure, std::span<const Point> moves,
                              std::span<std::int32_t> priorities) {
  const Frame& frame = judged(board);
  const net::Head& head = net_->heads[board.to_move()];
  const int ranking = ranking_of(pressure);
  kernels_->query(head, frame.hidden, ranking, sums_.data(), frame.slots, moves, priorities.data());

  const net::TraitTable::View traits =
      traits_[(static_cast<int>(board.to_move()) * kRankings) + ranking].in(board);
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const int signal = (priorities[i] >> net::kSignalBits) + traits.signal_of(moves[i]);
    priorities[i] = (signal * Score::kUnitsPerLogit) >> net::kSignalBits;
  }
}

}  // namespace dolmen::gomoku
