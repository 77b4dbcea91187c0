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

}  // namespace
}  // namespace dolmen::gomoku
