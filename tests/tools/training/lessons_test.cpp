#include "tools/training/lessons.h"

#include <vector>

#include "gtest/gtest.h"

namespace dolmen::gomoku {
namespace {

TEST(Lessons, LookAheadAlongTheGame) {
  const SelfplayGame game = {
      .opening = {{7, 7}},
      .moves = {{{8, 8}, Score(0)}, {{6, 8}, Score(0)}, {{9, 7}, Score::loss_in(20)}},
      .winner = Colour::kBlack};
  std::vector<Lesson> lessons;
  for_each_lesson(game, [&](const Lesson& lesson) { lessons.insert(lessons.begin(), lesson); });
  ASSERT_EQ(lessons.size(), 3);

  EXPECT_EQ(lessons[2].hindsight, 0);
  EXPECT_FLOAT_EQ(lessons[1].hindsight, 0.875F);
  EXPECT_FLOAT_EQ(lessons[0].hindsight, 0.21875F);
  EXPECT_EQ(lessons[0].score, 0.5F);
  EXPECT_EQ(lessons[0].result, 0);
  EXPECT_EQ(lessons[1].result, 1);
  EXPECT_EQ(lessons[1].moves.front(), Point(6, 8));
  EXPECT_TRUE(lessons[2].moves.empty());
}

TEST(Lessons, FromLabelsShareTheChancesAmongTheMovesThatTheSearchWouldTry) {
  const std::vector<LikelyMove> likely = {
      {{6, 6}, Chance(30'000)}, {{0, 0}, Chance(20'000)}, {{9, 9}, Chance(10'000)}};
  const LabelledGame game = {
      .labels = {{.played = {{7, 7}, {1, 1}}}, {1, {{8, 8}}, Chance::nearest_to(0.2F), likely}}};
  std::vector<Lesson> lessons;
  for_each_lesson(game, [&](const Lesson& lesson) { lessons.push_back(lesson); });
  ASSERT_EQ(lessons.size(), 2);

  EXPECT_TRUE(lessons[0].moves.empty());
  EXPECT_FLOAT_EQ(lessons[1].target(0.5F), 0.2F);
  EXPECT_EQ(lessons[1].moves.at(1), Point(9, 9));
  ASSERT_EQ(lessons[1].chances.size(), 2);
  EXPECT_FLOAT_EQ(lessons[1].chances[0], 0.75F);
}

}  // namespace
}  // namespace dolmen::gomoku
