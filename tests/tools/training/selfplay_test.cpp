#include "tools/training/selfplay/selfplay.h"

#include <algorithm>

#include "engine/gomoku/referee.h"
#include "eval/gomoku/weights.h"
#include "gmock/gmock.h"
#include "protocol/io/files.h"
#include "tests/support/scratch_folder.h"

namespace dolmen::gomoku {
namespace {

class Selfplay : public testing::Test {
 protected:
  std::string bytes() const { return read_file(*plan.job.out, 1 << 20).value(); }

  std::vector<SelfplayGame> play() const {
    EXPECT_EQ(run_selfplay(plan).status(), absl::OkStatus());
    std::vector<SelfplayGame> games = decode_games(bytes()).value().games;
    std::ranges::sort(games, {}, &SelfplayGame::number);
    return games;
  }

  test::ScratchFolder folder;
  SelfplayPlan plan = {.weights = built_in_weights(WeightKind::kNet, Rule::kRenju),
                       .job = {.out = folder / "a.games"},
                       .recipe = {.rule = Rule::kRenju, .size = {10, 9}, .nodes = 200, .seed = 5},
                       .games = 6};
};

TEST_F(Selfplay, RecordsWhatTheRefereeSees) {
  const std::vector<SelfplayGame> games = play();
  ASSERT_EQ(games.size(), 6);
  EXPECT_NE(games[0].opening, games[1].opening);
  for (const SelfplayGame& game : games) {
    Position position(plan.recipe.size, plan.recipe.rule);
    for (const Point move : game.opening) position.play(move);
    std::optional<Colour> winner;
    for (const auto& [move, score] : game.moves) {
      ASSERT_FALSE(winner);
      if (referee::judge(position, move) == referee::Verdict::kWin) winner = position.to_move();
      position.play(move);
    }
    EXPECT_EQ(game.winner, winner);
  }
}

TEST_F(Selfplay, GivesTheSameGamesInThreadsAndInShards) {
  const std::vector<SelfplayGame> alone = play();
  plan.job.out = folder / "shards.games";
  plan.job.if_exists = IfExists::kResume;
  plan.job.threads = 2;
  plan.shard = {1, 2};
  EXPECT_EQ(play().size(), 3);
  plan.shard = {0, 2};
  EXPECT_TRUE(play() == alone);
}

TEST_F(Selfplay, ResumesAfterATornRecord) {
  play();
  const std::string whole = bytes();
  ASSERT_TRUE(write_file(*plan.job.out, whole.substr(0, (whole.size() / 2) | 1)).ok());
  plan.job.if_exists = IfExists::kResume;
  play();
  EXPECT_EQ(bytes(), whole);
}

TEST_F(Selfplay, LeavesAFileOfOtherGamesAlone) {
  play();
  const std::string whole = bytes();
  EXPECT_TRUE(absl::IsAlreadyExists(run_selfplay(plan).status()));
  plan.job.if_exists = IfExists::kResume;
  plan.games = 8;
  plan.weights = built_in_weights(WeightKind::kTables, Rule::kRenju);
  EXPECT_THAT(std::string(run_selfplay(plan).status().message()),
              testing::HasSubstr("holds other games"));
  EXPECT_EQ(bytes(), whole);
}

TEST(BrokenPromise, IsAnAnnouncedWinThatWasNotWon) {
  SelfplayGame game = {.opening = {{0, 0}}, .moves = {{{1, 1}, Score::win_in(9)}}};
  EXPECT_TRUE(has_broken_promise(game));
  game.winner = Colour::kBlack;
  EXPECT_TRUE(has_broken_promise(game));
  game.winner = Colour::kWhite;
  EXPECT_FALSE(has_broken_promise(game));
}

}  // namespace
}  // namespace dolmen::gomoku
