// The parts of a node, and the whole search, over the positions of `dolmen bench`.

#include <cstdint>
#include <vector>

#include "benchmark/benchmark.h"
#include "engine/gomoku/board.h"
#include "engine/gomoku/moves.h"
#include "eval/gomoku/evaluator.h"
#include "eval/gomoku/weights.h"
#include "search/gomoku/core/move_picker.h"
#include "search/gomoku/core/searcher.h"
#include "search/gomoku/core/vcf.h"
#include "tools/queries/bench.h"

namespace dolmen::gomoku {
namespace {

// The benchmark's argument is a rule. Its last position has the most stones.
Position position_for(const benchmark::State& state) {
  std::vector<Position> positions = bench_positions();
  std::erase_if(positions, [&](const Position& p) { return p.rule() != kRules[state.range(0)]; });
  return positions.back();
}

// Runs `step(move)` for each nearby move of the board, and counts each as an item.
template <typename Step>
void for_each_move(benchmark::State& state, const Board& board, Step step) {
  const PointSet moves = nearby_moves(board);
  for ([[maybe_unused]] const auto iteration : state) {
    for (const Point move : moves) step(move);
  }
  state.SetItemsProcessed(state.iterations() * moves.size());
}

void build_tables(benchmark::State& state) {
  for ([[maybe_unused]] const auto iteration : state) {
    benchmark::DoNotOptimize(std::make_unique<Patterns>(kRules[state.range(0)]));
  }
}

void move_and_undo(benchmark::State& state) {
  Board board(position_for(state));
  for_each_move(state, board, [&](Point move) {
    const ScopedMove played(board, move);
    benchmark::DoNotOptimize(board.hash());
  });
}

void move_evaluate_and_undo(benchmark::State& state, WeightKind kind) {
  Board board(position_for(state));
  Evaluator evaluator(built_in_weights(kind, board.rule()), board);
  for_each_move(state, board, [&](Point move) {
    const ScopedMove played(board, move);
    evaluator.push(board);
    // The net would answer from its cache, unless it is also asked about moves.
    evaluator.prioritise(board, Pressure::kNone, Care::kGlance, {}, {});
    benchmark::DoNotOptimize(evaluator.evaluate(board));
    evaluator.pop();
  });
}

// The part of that which follows the update of the points.
void net_value(benchmark::State& state) {
  const auto& head =
      std::get<Net>(built_in_weights(WeightKind::kNet, Rule::kFreestyle)).heads[Colour::kBlack];
  const auto& kernels = net::vector_kernels<net::RegionalShape>();
  const net::Totals<net::RegionalShape> totals{};
  const net::Tiling tiling = {.grid = net::TileGrid::of({})};
  const net::Tile tile;
  net::Hidden hidden{};
  for ([[maybe_unused]] const auto iteration : state) {
    benchmark::DoNotOptimize(kernels.judge(head, totals, tiling, &tile, {}, hidden));
  }
  benchmark::DoNotOptimize(hidden.data());
}

void generate_and_pick_moves(benchmark::State& state, WeightKind kind, Care care) {
  constexpr int kMovesPicked = 4;
  const Board board(position_for(state));
  Evaluator evaluator(built_in_weights(kind, board.rule()), board);
  const History history;
  MovePicker::Buffer buffer{};
  for ([[maybe_unused]] const auto iteration : state) {
    MovePicker picker(board, {&evaluator, &history, care}, buffer, Pressure::kNone, Point());
    for (int i = 0; i < kMovesPicked; ++i) benchmark::DoNotOptimize(picker.next());
  }
}

// After each nearby move, with an empty cache of failures each time round. Items are nodes.
void search_by_fours(benchmark::State& state) {
  Board board(position_for(state));
  const SteadyClock clock;
  const Limits no_limits;
  Supervisor supervisor(no_limits, clock);
  NodeMeter meter(supervisor, true);
  const PointSet moves = nearby_moves(board);
  for ([[maybe_unused]] const auto iteration : state) {
    Vcf vcf(board, meter);
    for (const Point move : moves) {
      const ScopedMove played(board, move);
      meter.count();
      if (!find_static_win(board)) benchmark::DoNotOptimize(vcf.find_win());
    }
  }
  state.SetItemsProcessed(static_cast<std::int64_t>(supervisor.nodes()));
}

void full_search(benchmark::State& state) {
  const Position position = position_for(state);
  const SteadyClock clock;
  Searcher searcher(clock);
  std::uint64_t nodes = 0;
  for ([[maybe_unused]] const auto iteration : state) {
    searcher.forget();
    nodes += searcher.search(position, {.nodes = 200'000}).nodes;
  }
  state.SetItemsProcessed(static_cast<std::int64_t>(nodes));
}

void for_every_rule(benchmark::internal::Benchmark* benchmark) {
  benchmark->ArgName("rule")->DenseRange(0, kRules.size() - 1);
}

BENCHMARK(build_tables)->Apply(for_every_rule)->Unit(benchmark::kMillisecond);
BENCHMARK(move_and_undo)->Apply(for_every_rule);
BENCHMARK_CAPTURE(move_evaluate_and_undo, net, WeightKind::kNet)->Apply(for_every_rule);
BENCHMARK_CAPTURE(move_evaluate_and_undo, tables, WeightKind::kTables)->Apply(for_every_rule);
BENCHMARK(net_value);
BENCHMARK_CAPTURE(generate_and_pick_moves, look_ahead, WeightKind::kNet, Care::kLookAhead)
    ->Apply(for_every_rule);
BENCHMARK_CAPTURE(generate_and_pick_moves, net, WeightKind::kNet, Care::kGlance)
    ->Apply(for_every_rule);
BENCHMARK_CAPTURE(generate_and_pick_moves, tables, WeightKind::kTables, Care::kGlance)
    ->Apply(for_every_rule);
BENCHMARK(search_by_fours)->Apply(for_every_rule);
BENCHMARK(full_search)->Apply(for_every_rule)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace dolmen::gomoku
