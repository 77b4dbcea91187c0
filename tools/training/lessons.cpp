#include "tools/training/lessons.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <tuple>
#include <utility>
#include <vector>

#include "engine/gomoku/moves.h"
#include "protocol/gomoku/notation.h"
#include "protocol/text/text.h"
#include "search/gomoku/core/vcf.h"

namespace dolmen::gomoku {
namespace {

constexpr int kHeldOutEvery = 10;

auto identity_of(const SelfplayGame& game) {
  const Recipe& recipe = game.recipe;
  return std::tuple(recipe.rule, recipe.size.width, recipe.size.height, recipe.nodes, recipe.seed,
                    recipe.weights_checksum, game.number);
}

// How much of a position's hindsight is that of the next.
constexpr float kLaterShare = 0.75F;

float points_for(Colour colour, const SelfplayGame& game) {
  if (!game.winner) return 0.5F;
  return game.winner == colour ? 1 : 0;
}

bool wins_by_fours(Board& board) {
  const SteadyClock clock;
  const Limits limits = {.nodes = 10'000};
  Supervisor supervisor(limits, clock);
  NodeMeter meter(supervisor, /*is_leader=*/false);
  return find_static_win(board) || Vcf(board, meter).find_win();
}

std::vector<Point> choice_between(const PointSet& moves, ScoredMove played, const Board& board) {
  if (moves.size() < 2 || !moves.contains(played.point) || !board.is_legal(played.point) ||
      played.score.is_loss()) {
    return {};
  }
  std::vector<Point> choice = {played.point};
  for (const Point move : moves) {
    if (move != played.point && board.is_legal(move)) choice.push_back(move);
  }
  return choice;
}

}  // namespace

absl::StatusOr<Corpus> load_corpus(std::span<const std::string> files, std::optional<Rule> rule) {
  Corpus corpus;
  std::vector<SelfplayGame> games;
  for (const std::string& name : files) {
    ASSIGN_OR_RETURN(SelfplayFile file, load_selfplay_file(name));
    corpus.damaged_places += file.damaged_places;
    std::ranges::move(file.games, std::back_inserter(games));
  }
  std::ranges::sort(games, {}, identity_of);
  const auto duplicates = std::ranges::unique(games, {}, identity_of);
  corpus.duplicates = std::ssize(duplicates);
  games.erase(duplicates.begin(), duplicates.end());
  if (games.empty()) return invalid("there are no games to train on");

  corpus.rule = rule.value_or(games.front().recipe.rule);
  if (!rule && games.back().recipe.rule != corpus.rule) {
    return invalid("the games mix ", name_of(corpus.rule), " and ",
                   name_of(games.back().recipe.rule), "; --rule says which the weights are for");
  }
  for (SelfplayGame& game : games) {
    (game.number % kHeldOutEvery == 0 ? corpus.held_out : corpus.training)
        .push_back(std::move(game));
  }
  return corpus;
}

// From the end backwards, since hindsight flows that way.
void for_each_lesson(const SelfplayGame& game, absl::FunctionRef<void(const Lesson&)> learn) {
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
    if (lesson.pressure == Pressure::kFour || wins_by_fours(board)) continue;
    lesson.moves = choice_between(moves, *played, board);
    learn(lesson);
  }
}

}  // namespace dolmen::gomoku
