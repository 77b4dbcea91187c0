#include "tools/training/net/samples.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "tools/jobs/job.h"
#include "tools/training/lessons.h"

namespace dolmen::gomoku::net {
namespace {

Sample sample_of(const Lesson& lesson, float score_share) {
  const Board& board = *lesson.board;
  const Colour mover = board.to_move();
  Sample sample = {.size = board.size(),
                   .mover = mover,
                   .movers_last_stone = board.previous_move(2),
                   .waiters_last_stone = board.previous_move(1),
                   .tempo = tempo_of(board),
                   .ranking = ranking_of(lesson.pressure),
                   .target = lesson.target(score_share),
                   .chances = lesson.chances};
  for (const Colour colour : kColours) {
    sample.stones[colour].reserve((board.ply() + 1) / 2);
    std::ranges::copy_if(board.stones(), std::back_inserter(sample.stones[colour]),
                         [&](Point stone) { return board.at(stone) == stone_of(colour); });
  }
  sample.moves.reserve(lesson.moves.size());
  for (const Point move : lesson.moves) {
    sample.moves.emplace_back(move, board.threat(move, mover), board.threat(move, opposite(mover)));
  }
  return sample;
}

}  // namespace

std::vector<Sample> samples_from(std::span<const TrainingGame> games, float score_share,
                                 int threads) {
  std::vector<std::vector<Sample>> shares(threads);
  run_in_parallel(threads, [&](int thread) {
    for (const TrainingGame& game : share_of(games, thread, threads)) {
      for_each_lesson(game, [&](const Lesson& lesson) {
        shares[thread].push_back(sample_of(lesson, score_share));
      });
    }
  });
  std::vector<Sample> samples = std::move(shares.front());
  for (std::vector<Sample>& share : std::span(shares).subspan(1)) {
    std::ranges::move(std::exchange(share, {}), std::back_inserter(samples));
  }
  return samples;
}

}  // namespace dolmen::gomoku::net
