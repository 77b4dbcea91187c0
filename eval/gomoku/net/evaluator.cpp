#include "eval/gomoku/net/evaluator.h"

#include <bit>
#include <cstddef>

#include "eval/gomoku/net/shortlist.h"

namespace dolmen::gomoku {
namespace {

// Room for a line of some length, so that a short search allocates once.
constexpr int kUsualPlies = 24;

}  // namespace

template <typename NetShape>
NetEvaluator<NetShape>::NetEvaluator(const NetOf<NetShape>& net, const Board& board,
                                     const net::Kernels<NetShape>& kernels)
    : net_(&net),
      kernels_(&kernels),
      neighbourhoods_(&net::NeighbourhoodTable::shared()),
      height_(board.size().height) {
  for (const net::Head<NetShape>& head : net.heads.values) {
    for (int ranking = 0; ranking < kRankings; ++ranking) {
      traits_.emplace_back(head.traits, ranking);
    }
  }
  frames_.reserve(kUsualPlies);
  sums_.reserve(board.size().area() + (kUsualPlies * net::kNeighbours));
  Frame& root = frames_.emplace_back();
  for (const Point point : board.empty_points()) {
    root.slots[point] = root.first_free++;
    net::Row<NetShape>& sum = sums_.emplace_back();
    for (const net::RowIndex row : net::rows_at(board.lines(), point).values) {
      for (int i = 0; i < net::kWidthOf<NetShape>; ++i) {
        sum[i] = static_cast<std::int16_t>(sum[i] + net.rows[row][i]);
      }
    }
    net::add_squares(sum, 1, root.totals);
  }
  if constexpr (NetShape::kHasRegions) lay_tiles(board, root);
}

template <typename NetShape>
void NetEvaluator<NetShape>::lay_tiles(const Board& board, Frame& root)
  requires NetShape::kHasRegions
{
  net::Tiling& tiling = root.tiling;
  tiling.grid = net::TileGrid::of(board.size());
  tiling.grid.for_each_tile([&](int tile) { tiling.slots[tile] = tiling.first_free++; });
  tiles_.reserve(tiling.first_free + (kUsualPlies * net::Patch::kPlaces));
  tiles_.resize(tiling.first_free);
  for (const Point point : board.empty_points()) {
    net::add_squares(sums_[root.slots[point]], 1,
                     tiles_[tiling.slots[net::tile_of(point)]].squares);
  }
  for (net::Tile& tile : tiles_) tile.signals = signals_of_tile(net_->tile_layer, tile.squares);
}

template <typename NetShape>
void NetEvaluator<NetShape>::push(const Board& board) {
  if (++top_ == std::ssize(frames_)) frames_.emplace_back();
  Frame& frame = frames_[top_];
  frame.move = board.previous_move(1);
  for (const Direction direction : kDirections) {
    frame.lines[direction] = board.lines().around(frame.move, direction, 2 * net::kReach);
  }
  frame.value.reset();
}

template <typename NetShape>
void NetEvaluator<NetShape>::apply(const Frame& parent, Frame& frame) {
  const std::size_t room = parent.first_free + net::kNeighbours;
  if (sums_.size() < room) sums_.resize(room);
  const net::Neighbourhood neighbours = neighbourhoods_->of(frame.lines);
  std::copy_n(parent.slots.values.begin(), height_ * Point::kStride, frame.slots.values.begin());
  frame.first_free = static_cast<net::Slot>(parent.first_free + std::popcount(neighbours.empty));
  if constexpr (NetShape::kHasRegions) {
    const std::size_t tile_room = parent.tiling.first_free + net::Patch::kPlaces;
    if (tiles_.size() < tile_room) tiles_.resize(tile_room);
    frame.tiling = parent.tiling;
  }
  kernels_->apply(
      {frame.move, parent.first_free, &neighbours, &frame.slots, &frame.tiling, tiles_.data()},
      *net_, sums_.data(), parent.totals, frame.totals);
}

template <typename NetShape>
auto NetEvaluator<NetShape>::judged(const Board& board) -> const Frame& {
  Frame& frame = frames_[top_];
  if (frame.value) return frame;
  for (; applied_ < top_; ++applied_) apply(frames_[applied_], frames_[applied_ + 1]);
  const std::int64_t value =
      kernels_->judge(net_->heads[board.to_move()], frame.totals, frame.tiling, tiles_.data(),
                      tempo_of(board), frame.hidden);
  frame.value = Score::estimate(static_cast<int>(value * Score::kUnitsPerLogit /
                                                 (1 << (net::kSignalBits + net::kFactorBits))));
  return frame;
}

template <typename NetShape>
Score NetEvaluator<NetShape>::evaluate(const Board& board) {
  if (const std::optional<Score> known = values_.find(board.hash())) return *known;
  const Score value = *judged(board).value;
  values_.store(board.hash(), value);
  return value;
}

template <typename NetShape>
void NetEvaluator<NetShape>::prioritise(const Board& board, Pressure pressure,
                                        [[maybe_unused]] Care care, std::span<const Point> moves,
                                        std::span<std::int32_t> priorities) {
  const Frame& frame = judged(board);
  const int ranking = ranking_of(pressure);
  const net::Judged<NetShape> position = {.head = &net_->heads[board.to_move()],
                                          .rows = net_->rows.data(),
                                          .sums = sums_.data(),
                                          .slots = &frame.slots,
                                          .hidden = &frame.hidden,
                                          .ranking = ranking};
  kernels_->query(position, moves, priorities.data());

  const net::TraitTable::View traits =
      traits_[(static_cast<int>(board.to_move()) * kRankings) + ranking].in(board);
  for (std::size_t i = 0; i < moves.size(); ++i) {
    priorities[i] = (priorities[i] >> net::kSignalBits) + traits.signal_of(moves[i]);
  }
  if constexpr (net::LooksAhead<NetShape>) {
    if (care == Care::kLookAhead) look_ahead(board, position, moves, priorities);
  }
  for (std::int32_t& priority : priorities) {
    priority = (priority * Score::kUnitsPerLogit) >> net::kSignalBits;
  }
}

template <typename NetShape>
void NetEvaluator<NetShape>::look_ahead(const Board& board, const net::Judged<NetShape>& position,
                                        std::span<const Point> moves,
                                        std::span<std::int32_t> signals) const
  requires net::LooksAhead<NetShape>
{
  const std::int32_t bar = net::bar_for_shortlist(signals, NetShape::kShortlist);
  // Every move is written, and only a chosen one is kept, so that nothing is mispredicted.
  std::array<std::size_t, NetShape::kShortlist + 1> chosen;
  std::size_t count = 0;
  for (std::size_t i = 0; i < signals.size(); ++i) {
    chosen[count] = i;
    count += signals[i] > bar ? 1 : 0;
  }

  const Colour mover = board.to_move();
  std::array<net::Trial, NetShape::kShortlist> trials;
  for (std::size_t i = 0; i < count; ++i) {
    const Point move = moves[chosen[i]];
    trials[i] = {neighbourhoods_->of(net::lines_after(move, mover, board.lines())),
                 static_cast<std::uint16_t>(move.index()), board.threat(move, mover),
                 board.threat(move, opposite(mover))};
  }
  std::array<std::int32_t, NetShape::kShortlist> products;
  kernels_->look_ahead(position, std::span(trials).first(count), products.data());
  for (std::size_t i = 0; i < count; ++i) signals[chosen[i]] += products[i] >> net::kSignalBits;
}

template class NetEvaluator<net::PlainShape>;
template class NetEvaluator<net::RegionalShape>;

}  // namespace dolmen::gomoku
