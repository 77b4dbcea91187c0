#include "tools/training/net/samples.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace dolmen::gomoku::net {
namespace {

PointSet empty_points_in_reach(const PointSet& stones, BoardSize size) {
  std::array<std::uint32_t, kMaxSide + (2 * kReach)> padded{};
  std::ranges::copy(stones.rows(), padded.begin() + kReach);
  PointSet::Rows rows{};
  for (int y = 0; y < size.height; ++y) {
    const std::uint32_t own = padded[y + kReach];
    for (int steps = 1; steps <= kReach; ++steps) {
      const std::uint32_t others = padded[y + kReach - steps] | padded[y + kReach + steps];
      rows[y] |= others | ((others | own) << steps) | ((others | own) >> steps);
    }
    rows[y] &= ~own & ((1U << size.width) - 1);
  }
  return PointSet(rows);
}

}  // namespace

Samples::Samples(std::span<const SelfplayGame> games, float score_share) {
  for (const SelfplayGame& game : games) {
    games_.push_back(game.as_game());
    const auto [width, height] = game.recipe.size;
    const Lines& empty_board =
        empty_boards_.try_emplace({width, height}, games_.back().start()).first->second;
    for_each_lesson(game, [&](const Lesson& lesson) {
      const Board& board = *lesson.board;
      list_.push_back({.empty_board = &empty_board,
                       .game = &games_.back(),
                       .length = board.ply(),
                       .tempo = tempo_of(board),
                       .ranking = ranking_of(lesson.pressure),
                       .target = std::lerp(lesson.result, lesson.hindsight, score_share),
                       .moves = std::vector<SampleMove>(lesson.moves.size())});
      const MoveTraits traits(board);
      std::ranges::transform(lesson.moves, list_.back().moves.begin(),
                             [&](Point move) { return SampleMove{move, traits.lanes_of(move)}; });
    });
  }
}

void find_rows(const Sample& sample, std::vector<PointRows>& points) {
  Lines lines = *sample.empty_board;
  PointSet stones;
  for (int i = 0; i < sample.length; ++i) {
    const Point stone = sample.game->moves()[i];
    lines.toggle(stone, stone_of(sample.game->mover_of(i)));
    stones.insert(stone);
  }
  const PointSet in_reach = empty_points_in_reach(stones, sample.game->size());
  points.resize(in_reach.size());
  auto next = points.begin();
  in_reach.for_each([&](Point point) {
    next->point = point;
    next->rows = rows_at(lines, point);
    ++next;
  });
}

}  // namespace dolmen::gomoku::net
