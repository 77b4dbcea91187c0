#include <algorithm>
#include <string>

#include "gmock/gmock.h"
#include "protocol/io/files.h"
#include "tests/support/scratch_folder.h"
#include "tools/training/labels/explorer.h"
#include "tools/training/labels/label_job.h"

namespace dolmen::gomoku {
namespace {

TEST(Explorer, DrawsDifferentLinesThatGoOnFromItsOwn) {
  const SteadyClock clock;
  Searcher searcher(clock, {.table_bytes = 1 << 20});
  const Line line = {{7, 7}, {8, 6}, {6, 6}, {8, 8}};
  std::vector<Line> drawn =
      Explorer(searcher, {}, Rule::kRenju, 1).explore(line, 500, 6).side_lines;
  ASSERT_EQ(drawn.size(), 6);
  for (const Line& side_line : drawn) {
    ASSERT_GE(side_line.size(), line.size() + 2);
    EXPECT_TRUE(std::equal(line.begin(), line.end(), side_line.begin()));
  }
  std::ranges::sort(drawn);
  EXPECT_NE(drawn.front(), drawn.back());
}

TEST(Labelling, ResumesToTheSameFileAndRefusesAnother) {
  const test::ScratchFolder folder;
  SelfplayPlan plan = {.weights = built_in_weights(WeightKind::kNet, Rule::kFreestyle),
                       .job = {.out = folder / "a.labels"},
                       .recipe = {.size = {9, 9}, .nodes = 100, .seed = 1},
                       .games = 3};
  const auto bytes = [&] { return read_file(*plan.job.out, 1 << 20).value(); };
  const LabelTotals totals = run_labelling(plan).value();
  const std::string whole = bytes();
  // Side lines outnumber a game's own positions.
  EXPECT_GT(totals.positions, run_selfplay({plan.weights, {}, {}, plan.recipe, 3})->positions);

  ASSERT_TRUE(write_file(*plan.job.out, whole.substr(0, whole.size() - 10)).ok());
  plan.job.if_exists = IfExists::kResume;
  EXPECT_EQ(run_labelling(plan).value().positions, totals.positions);
  EXPECT_EQ(bytes(), whole);

  plan.recipe.nodes = 200;
  EXPECT_THAT(std::string(run_labelling(plan).status().message()),
              testing::HasSubstr("holds other games"));
  EXPECT_EQ(bytes(), whole);
}

}  // namespace
}  // namespace dolmen::gomoku
