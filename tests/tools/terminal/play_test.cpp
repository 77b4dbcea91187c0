#include "tools/terminal/play.h"

#include <sstream>
#include <string>

#include "absl/strings/str_cat.h"
#include "gmock/gmock.h"
#include "protocol/gomoku/formats/load.h"
#include "protocol/io/files.h"
#include "tests/support/clocks.h"
#include "tests/support/scratch_folder.h"

namespace dolmen::gomoku {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

struct Play : testing::Test {
  std::string typing(const std::string& typed) const {
    std::istringstream input(typed);
    std::ostringstream output;
    Console console(input, output);
    play_at(table, game, clock, console);
    return output.str();
  }

  test::FakeClock clock;
  Table table = {.is_person = {true, true}, .level = kHighestLevel, .effort = {.nodes = 3000}};
  Record game = {Game({3, 3}, Rule::kThreeInARow)};
};

TEST_F(Play, MarksTheLastMoveAndTheWinningRow) {
  EXPECT_THAT(typing("a1\n0,1\nB1\nb2\nc1\nc3\n"),
              AllOf(HasSubstr("    a  b  c\n"
                              " 1 [X][X](X) 1\n"
                              " 2  O  O  .  2\n"
                              " 3  .  .  .  3\n"
                              "    a  b  c\n"
                              "Black wins."),
                    HasSubstr("the game is over"), Not(HasSubstr("\x1b"))));
}

TEST_F(Play, AsksAgainAfterBadInput) {
  EXPECT_THAT(typing("b2\nb2\nd1\nxyzzy\n3,0\nsave\nload no-such-file\nc3\n"),
              AllOf(HasSubstr("b2 is occupied"), HasSubstr("off the 3x3 board"),
                    HasSubstr("name a file"), HasSubstr("2. White plays c3.")));
}

TEST_F(Play, TwoComputersDrawAtTicTacToe) {
  table.is_person = {false, false};
  EXPECT_THAT(typing(""), HasSubstr("The board is full: a draw."));
}

TEST_F(Play, UndoTakesBackTheComputersReplyToo) {
  table.is_person = {true, false};
  EXPECT_THAT(typing("undo\na1\nundo\nb2\n"),
              AllOf(HasSubstr("no move of yours"), HasSubstr("2. White plays b2."),
                    HasSubstr("1. Black plays b2.")));
}

TEST_F(Play, AHintIsTheWinningMove) {
  EXPECT_THAT(typing("a1\na2\nb1\nb2\nhint\n"), HasSubstr("Hint: c1 (win in 1)."));
}

TEST_F(Play, ShowsAndRefusesAForbiddenPoint) {
  game = GameSource{"f8a1g8a3h6a5h7a7", {.rule = Rule::kRenju}}.load().value();
  EXPECT_THAT(typing("h8\n"), AllOf(HasSubstr(" X  X  ! "), HasSubstr("h8 is forbidden")));
}

TEST_F(Play, ASavedGameComesBackWithItsRuleAndIsNotReplacedUnasked) {
  const test::ScratchFolder folder;
  const std::string file = (folder / "my game.sgf").string();
  typing(absl::StrCat("a1\nb2\nsave ", file, "\n"));
  EXPECT_THAT(typing(absl::StrCat("save ", file, "\nno\n")), HasSubstr("was not saved"));
  EXPECT_THAT(typing(absl::StrCat("save ", file, ".psq\n")), HasSubstr("Only SGF keeps the rule"));
  game = {Game({15, 15}, Rule::kRenju)};
  EXPECT_THAT(typing(absl::StrCat("load ", file, "\nb1\nc2\nc1\n")), HasSubstr("Black wins."));
}

}  // namespace
}  // namespace dolmen::gomoku
