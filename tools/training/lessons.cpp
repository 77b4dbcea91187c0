#include "tools/training/lessons.h"

#include <array>
#include <cmath>
#include <span>

#include "engine/gomoku/moves.h"
#include "search/gomoku/core/vcf.h"

namespace dolmen::gomoku {
namespace {

constexpr std::uint64_t kNodesForLessons = 10'000;
// How much of a position's hindsight is that of the next.
constexpr float kLaterShare = 0.75F;

float points_for(Colour colour, const SelfplayGame& game) {
  if (!game.winner) return 0.5F;
  return game.winner == colour ? 1 : 0;
}

// Of `likely`, only those count that are among `moves`.
void set_choice(PointSet moves, std::span<const LikelyMove> likely, Lesson& lesson) {
  lesson.moves.clear();
  lesson.chances.clear();
  if (moves.size() < 2) return;
  float total = 0;
  for (const auto [move, chance] : likely) {
    if (!moves.contains(move) || !lesson.board->is_legal(move) || chance == Chance()) continue;
    moves.erase(move);
    lesson.moves.push_back(move);
    total += lesson.chances.emplace_back(chance.as_float());
  }
  if (lesson.moves.empty()) return;
  for (float& chance : lesson.chances) chance /= total;
  moves.for_each([&](Point move) { lesson.moves.push_back(move); });
}

// From the end backwards, since hindsight flows that way.
void learn_from(const SelfplayGame& game, absl::FunctionRef<void(const Lesson&)> learn) {
  Board board(Position(game.recipe.size, game.recipe.rule));
  for (const Point move : game.opening) board.play(move);
  for (const ScoredMove& move : game.moves) board.play(move.point);

  Lesson lesson = {.board = &board, .hindsight = points_for(board.to_move(), game)};
  for (auto played = game.moves.rbegin(); played != game.moves.rend(); ++played) {
    board.undo();
    lesson.pressure = pressure_on_mover(board);
    const PointSet moves = usual_moves(board, lesson.pressure);
    const bool is_decided = played->score.is_decided();
    lesson.result = points_for(board.to_move(), game);
    lesson.hindsight = 1 - lesson.hindsight;
    lesson.score.reset();
    if (moves.size() != 1 || is_decided) {
      lesson.score = win_chance<float>(played->score);
      lesson.hindsight = std::lerp(*lesson.score, lesson.hindsight, is_decided ? 0 : kLaterShare);
    }
    if (lesson.pressure == Pressure::kFour || wins_by_fours(board, kNodesForLessons)) continue;
    const std::array chosen = {LikelyMove{played->point, Chance::nearest_to(1)}};
    set_choice(played->score.is_loss() ? PointSet() : moves, chosen, lesson);
    learn(lesson);
  }
}

void learn_from(const LabelledGame& game, absl::FunctionRef<void(const Lesson&)> learn) {
  Board board(Position(game.size, game.rule));
  Lesson lesson = {.board = &board};
  for (const Label& label : game.labels) {
    for (int i = 0; i < label.taken_back; ++i) board.undo();
    for (const Point move : label.played) board.play(move);
    lesson.pressure = pressure_on_mover(board);
    if (lesson.pressure == Pressure::kFour || wins_by_fours(board, kNodesForLessons)) continue;
    lesson.score = lesson.result = lesson.hindsight = label.value.as_float();
    set_choice(usual_moves(board, lesson.pressure), label.moves, lesson);
    learn(lesson);
  }
}

}  // namespace

bool wins_by_fours(Board& board, std::uint64_t nodes) {
  const SteadyClock clock;
  const Limits limits = {.nodes = nodes};
  Supervisor supervisor(limits, clock);
  NodeMeter meter(supervisor, /*is_leader=*/false);
  return find_static_win(board) || Vcf(board, meter).find_win();
}

void for_each_lesson(const TrainingGame& game, absl::FunctionRef<void(const Lesson&)> learn) {
  std::visit([&](const auto& kind) { learn_from(kind, learn); }, game);
}

}  // namespace dolmen::gomoku
