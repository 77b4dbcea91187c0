#include "tools/match/rate.h"

#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "gmock/gmock.h"
#include "protocol/gomoku/formats/load.h"
#include "protocol/io/files.h"
#include "tests/support/scratch_folder.h"
#include "tools/match/report.h"

namespace dolmen::gomoku {
namespace {

using testing::ElementsAre;

constexpr const char* kBlacksFive = "a1a3b1b3c1c3d1d3e1";

struct Rate : testing::Test {
  // As Piskvork writes a tournament's game, in which "one" has Black. `code` is its last line.
  std::string psq(const std::string& moves, int code, const std::string& last_move = "") {
    std::string text = "Piskvorky 15x15, 11:11, 0\r\n";
    const Game game = GameSource{moves}.load().value().game;
    for (const Point move : game.moves()) {
      absl::StrAppend(&text, move.x() + 1, ",", move.y() + 1, ",10\r\n");
    }
    const std::string file = (folder / absl::StrCat(++files, ".psq")).string();
    EXPECT_TRUE(
        write_file(file, absl::StrCat(text, last_move, "one\r\ntwo\r\n", code, "\r\n")).ok());
    return file;
  }

  // Black's losses, draws and wins.
  static auto results_of(const std::string& file, Rule rule) {
    return merge_games({file}, {.rule = rule}).value().standings.overall(0).games;
  }

  test::ScratchFolder folder;
  int files = 0;
};

TEST_F(Rate, AGameCountsOnceUnderAnyName) {
  const std::string game = psq(kBlacksFive, 0);
  const MergedGames merged =
      merge_games({game, game, psq(kBlacksFive, 0), psq("a1a4b1b3c1c3d1d3e1", 0)}).value();
  EXPECT_EQ(merged.standings.games(), 2);
  EXPECT_EQ(merged.duplicates, 2);
  EXPECT_THAT(text_report(merge_games({game, game}).value().standings, {}),
              testing::StartsWith("1 game\n"));
}

TEST_F(Rate, TheRuleTellsAFoulFromAWin) {
  const std::string overline = psq("a1a3b1b3c1c3e1e3f1f3d1", 0);
  EXPECT_THAT(results_of(overline, Rule::kFreestyle), ElementsAre(0, 0, 1));
  EXPECT_THAT(results_of(overline, Rule::kRenju), ElementsAre(1, 0, 0));
  EXPECT_THAT(results_of(psq("f8a1g8a3h6a5h7a7h8", 0), Rule::kRenju), ElementsAre(1, 0, 0));
}

TEST_F(Rate, PiskvorksCodesDecideWhatTheBoardDoesNot) {
  constexpr int kTimeout = 15;
  constexpr int kFailure = -2;
  EXPECT_THAT(results_of(psq("h8i9j8", kTimeout), Rule::kRenju), ElementsAre(0, 0, 1));
  EXPECT_THAT(results_of(psq("h8i9", kTimeout), Rule::kRenju), ElementsAre(1, 0, 0));
  EXPECT_THAT(results_of(psq("h8i9", kFailure), Rule::kRenju), ElementsAre(1, 0, 0));
}

TEST_F(Rate, PiskvorkDrawsWithTwentyFivePointsEmpty) {
  // Pairs of stones, shifted from row to row, make no line longer than two.
  PerColour<std::vector<Point>> stones;
  for (const Point point : BoardSize().points()) {
    std::vector<Point>& own = stones[kColours[((point.x() / 2) + point.y()) % 2]];
    if (own.size() < 100) own.push_back(point);
  }
  const std::string moves = format_pos(in_turn(stones, Colour::kBlack), "");
  EXPECT_THAT(results_of(psq(moves, 0), Rule::kRenju), ElementsAre(0, 1, 0));
}

TEST_F(Rate, ALastMoveOnAStoneForfeits) {
  EXPECT_THAT(results_of(psq("h8i9j8", -1, "8,8,10\r\n"), Rule::kFreestyle), ElementsAre(0, 0, 1));
  EXPECT_THAT(results_of(psq("h8i9", -1, "8,8,10\r\n"), Rule::kFreestyle), ElementsAre(1, 0, 0));
}

}  // namespace
}  // namespace dolmen::gomoku
