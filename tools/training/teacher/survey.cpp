#include "tools/training/teacher/survey.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "absl/strings/str_join.h"
#include "tools/jobs/job.h"
#include "tools/training/lessons.h"
#include "tools/training/selfplay/selfplay.h"
#include "tools/training/teacher/question.h"

namespace dolmen::gomoku::teacher {
namespace {

// From each of two searches: one of the game's position, and one of a side line of that.
constexpr std::size_t kDraws = 7;
// Of one game, so that its record holds all their labels.
constexpr std::size_t kMostPositions = 32;
constexpr std::size_t kMostLikelyMoves = 16;
constexpr float kLeastLikely = 0.002F;

std::vector<Line> lines_of_game(Searcher& searcher, const Recipe& recipe, std::uint32_t number) {
  std::vector<Line> of_game;
  for_each_lesson(play_against_itself(searcher, recipe, number),
                  [&](const Lesson& lesson) { of_game.push_back(line_to(*lesson.board)); });

  Explorer explorer(searcher, recipe.size, recipe.rule,
                    (std::uint64_t{recipe.seed} << 32) | number);
  std::vector<Line> lines;
  const std::size_t positions = std::min(of_game.size(), kMostPositions);
  for (std::size_t i = 0; i < positions; ++i) {
    lines.push_back(of_game[i * of_game.size() / positions]);
    for (int search = 0; search < 2; ++search) {
      std::ranges::move(explorer.explore(lines.back(), recipe.nodes / 2, kDraws).side_lines,
                        std::back_inserter(lines));
    }
  }
  return lines;
}

std::vector<LikelyMove> likely_moves(const Board& board, const Answer& answer) {
  const PointSet allowed = allowed_moves(board);
  std::vector<Point> moves(allowed.begin(), PointSet::end());
  const auto likeliest = std::span(moves).first(std::min(moves.size(), kMostLikelyMoves));
  std::ranges::partial_sort(moves, moves.begin() + std::ssize(likeliest), std::greater(),
                            [&](Point move) { return answer.logit_of(move); });
  const auto share_of = [&](Point move) {
    return std::exp(answer.logit_of(move) - answer.logit_of(moves.front()));
  };
  float total = 0;
  for (const Point move : moves) total += share_of(move);

  std::vector<LikelyMove> likely;
  for (const Point move : likeliest) {
    if (share_of(move) < kLeastLikely * total) break;
    likely.push_back({move, Chance::nearest_to(share_of(move) / total)});
  }
  return likely;
}

}  // namespace

void Survey::for_each_game(auto visit) const {
  run_in_parallel(threads_, [&](int thread) {
    std::ranges::for_each(share_of(std::span(games_), thread, threads_), visit);
  });
}

void Survey::for_each_line(const SurveyedGame& game, auto visit) const {
  Board board(Position(recipe_.size, recipe_.rule));
  std::size_t place = game.first_place;
  for (const Line& line : game.lines) {
    const Line last = line_to(board);
    const auto shared = std::ranges::mismatch(last, line).in2;
    while (board.ply() > shared - line.begin()) board.undo();
    std::for_each(shared, line.end(), [&](Point move) { board.play(move); });
    visit(board, line, place++);
  }
}

Survey::Survey(const Recipe& recipe, const Weights& weights, std::uint32_t first, int games,
               int threads)
    : recipe_(recipe), threads_(threads), games_(games) {
  WeightSet weight_set;
  weight_set.give(recipe.rule, weights);
  for (SurveyedGame& game : games_) game.number = first++;
  run_in_parallel(threads, [&](int thread) {
    const SteadyClock clock;
    Searcher searcher(clock, {.table_bytes = kSelfplayTableBytes}, weight_set);
    for (SurveyedGame& game : share_of(std::span(games_), thread, threads)) {
      game.lines = lines_of_game(searcher, recipe, game.number);
    }
  });
  for (SurveyedGame& game : games_) {
    game.first_place = positions_;
    positions_ += game.lines.size();
  }
}

void Survey::write_questions(std::span<std::uint8_t> questions) const {
  const auto bytes = static_cast<std::size_t>(size().area()) * kPointBytes;
  for_each_game([&](const SurveyedGame& game) {
    for_each_line(game, [&](const Board& board, const Line& /*line*/, std::size_t place) {
      write_question(board, questions.subspan(place * bytes, bytes));
    });
  });
}

std::string Survey::labelled_with(std::span<const float> answers) const {
  const std::size_t floats = Answer::floats_for(size());
  std::vector<std::string> records(games_.size());
  for_each_game([&](const SurveyedGame& game) {
    LabelledGameBuilder builder({recipe_.rule, recipe_.size, recipe_.seed, game.number});
    for_each_line(game, [&](const Board& board, const Line& line, std::size_t place) {
      const Answer answer(answers.subspan(place * floats, floats), size());
      builder.add(line, Chance::nearest_to((answer.value() + 1) / 2), likely_moves(board, answer));
    });
    records[&game - games_.data()] = encode_game(builder.game());
  });
  return absl::StrJoin(records, "");
}

}  // namespace dolmen::gomoku::teacher
