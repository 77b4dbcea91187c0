// The formats that Dolmen only reads.

#include <string>
#include <vector>

#include "absl/strings/str_replace.h"
#include "gmock/gmock.h"
#include "tests/support/records.h"

namespace dolmen::gomoku {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(Rif, CountsRowsFromTheBottomAndLooksUpItsLists) {
  EXPECT_THAT(moves_in(sample("renjunet.rif")), StartsWith("h8h7i7g9 "));
  EXPECT_EQ(converted(R"(<database><rules><rule id="2" name="Gomoku - Swap2"/></rules>
      <players><player id="7" name="Åsa" surname="B &amp; C"/><player id="8" surname="D"/></players>
      <tournaments><tournament id="3" name="Cup" start="2020-01-31"/></tournaments>
      <games><game id="1" rule="2" black="8" white="7" bresult="0.5" tournament="3" swap="R-">
      <move>a1 -- a15</move><info>agreed</info></game><game black="9" bresult="0"/></games></database>)",
                      "sgf"),
            "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[1]PB[D]PW[Åsa B & C]RE[0]GC[agreed]EV[Cup]DT[2020-01-31]"
            "RULES[Gomoku - Swap2]SWAP[R-];B[ao];W[];B[aa])\n"
            "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[4]RE[W+])\n");
}

TEST(OtherEncodings, AreTakenFromXmlsDeclaration) {
  const Record record = only_record(
      "<?xml version='1.0' "
      "encoding='windows-1251'?><database><games><game><info>\345\346</info></game></games></"
      "database>");
  EXPECT_EQ(record.remark, "еж");
}

TEST(Rif, ABadMoveEndsOnlyItsGame) {
  EXPECT_THAT(moves_in("<database><games><game id='5'><move>h8 h8 "
                       "i9</move></game><game><move>a1</move></game></games></database>"),
              StartsWith("h8 a15 warning: f: the game with id \"5\" ends early: move 2"));
  EXPECT_THAT(moves_in("<database>\n<games><game>"), HasSubstr("line 2: broken XML"));
  EXPECT_THAT(moves_in("<?xml version='1.0'?><svg/>"), HasSubstr("expected RenjuNet's <database>"));
}

TEST(PlayOk, SkipsTheChoicesOfSwap2) {
  const std::string both = sample("playok-swap.txt") + sample("playok-black.txt");
  EXPECT_THAT(moves_in(both), StartsWith("h8h7j10g8i9g7k11l12 c13e11d10f12e12e13 "));
  EXPECT_THAT(converted(both, "sgf"), HasSubstr("PB[one]PW[two]RE[W+]PC[PlayOK]DT[2020-01-01]"));
  EXPECT_THAT(moves_in(absl::StrReplaceAll(both, {{"k5", "k55"}})), HasSubstr("line 12: move 7"));
}

TEST(PlayOk, GivesTheFiveToThePlayerWhoWon) {
  for (const auto& [result, winner] : {std::pair("1-0", "one"), {"0-1", "two"}}) {
    const Record record = only_record(absl::StrCat("[Black \"one\"]\n[White \"two\"]\n[Result \"",
                                                   result, "\"]\n\na1b1 a2b2 a3b3 a4b4 a5"));
    EXPECT_EQ(record.outcome, Outcome::kBlackWins);
    EXPECT_EQ(record.names[Colour::kBlack], winner);
  }
}

TEST(OtherEncodings, GiveACcgcGameItsResult) {
  const Record record = only_record(sample("ccgc.txt"), "f", {.encoding = "GBK"});
  EXPECT_EQ(record.outcome, Outcome::kBlackWins);
  EXPECT_EQ(record.names[Colour::kWhite], "team two");
}

TEST(Ccgc, CountsRowsFromTheBottom) {
  EXPECT_THAT(moves_in(sample("ccgc.txt")), StartsWith("h8i7g7 "));
  EXPECT_THAT(converted("{[C5][a][b][][][];B(A,1)MARK[-1]C[;}];\nW(B,2);}\n{[C5];B(C,3)}", "sgf"),
              testing::ContainsRegex(R"(;B\[ao]C\[MARK.*;}.*;W\[bn].*;B\[cm])"));
  EXPECT_THAT(moves_in("{[C5]\n;B(A,1);B(B,2)}"),
              HasSubstr("line 2: expected a move such as W(H,8)"));
  EXPECT_THAT(moves_in("{[C5];B(A,1)"), HasSubstr("no closing"));
  EXPECT_THAT(moves_in("{[C6];B(A,1)}"), HasSubstr("{[C5]"));
}

TEST(Sav, HasRowsBeforeColumns) {
  EXPECT_EQ(moves_in(sample("yixin.sav")), "h8i7i10");
  EXPECT_EQ(only_record("9\r\n12\r\n1\r\n8 11\r\n").game,
            Game({12, 9}, Rule::kFreestyle, std::vector<Point>{{11, 8}}));
  EXPECT_THAT(moves_in("15\n15\n2\n7 7\n"), HasSubstr("it should have 2 moves, but has 1"));
  EXPECT_THAT(moves_in("15\n15\n1\n7\n"), HasSubstr("line 4: expected row,column"));
}

TEST(BinaryPos, IsToldFromTextOfTheSameName) {
  EXPECT_EQ(moves_in(sample("binary.pos")), "h8i9g7");
  EXPECT_EQ(moves_in("\2\1\17"), "a2b1");
  EXPECT_THAT(moves_in("\3\1\17", "f.pos"), HasSubstr("it should have 3 moves, but has 2"));
  EXPECT_EQ(moves_in("h8i9" + std::string('h' - 3, ' '), "f.pos"), "h8i9");
}

}  // namespace
}  // namespace dolmen::gomoku
