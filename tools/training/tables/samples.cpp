#include "tools/training/tables/samples.h"

#include <algorithm>
#include <cmath>

#include "eval/gomoku/tables/tables.h"
#include "tools/training/lessons.h"

namespace dolmen::gomoku {
namespace {

MoveSample choice_in(const Lesson& lesson) {
  const CombinationMap combinations(*lesson.board);
  const Policy policy(*lesson.board, combinations, lesson.pressure);
  MoveSample sample;
  sample.moves.reserve(lesson.moves.size());
  for (const Point move : lesson.moves) {
    std::ranges::transform(policy.terms(move), sample.moves.emplace_back().begin(),
                           [](int term) { return static_cast<WeightIndex>(term); });
  }
  return sample;
}

}  // namespace

std::vector<ValueTerm> value_terms(const Board& board) {
  const CombinationMap combinations(board);
  std::vector<int> weights = {table_layout::tempo(board.to_move(), tempo_of(board))};
  for (const table_layout::Side side : table_layout::kSides) {
    for (const Point point : board.empty_points()) {
      const int index = combinations.at(point, colour_of(side, board.to_move())).index();
      if (index != 0) weights.push_back(values(board.to_move(), side) + index);
    }
  }
  std::ranges::sort(weights);
  std::vector<ValueTerm> terms;
  for (const int weight : weights) {
    if (terms.empty() || terms.back().weight != weight) {
      terms.push_back({static_cast<WeightIndex>(weight)});
    }
    ++terms.back().times;
  }
  terms.shrink_to_fit();
  return terms;
}

Samples samples_of(std::span<const SelfplayGame> games, float score_share) {
  Samples samples;
  for (const SelfplayGame& game : games) {
    for_each_lesson(game, [&](const Lesson& lesson) {
      const float score = lesson.score.value_or(lesson.result);
      samples.values.push_back(
          {value_terms(*lesson.board), std::lerp(lesson.result, score, score_share)});
      if (!lesson.moves.empty()) samples.choices.push_back(choice_in(lesson));
    });
  }
  return samples;
}

}  // namespace dolmen::gomoku
