#include "tests/support/records.h"

#include <string>

#include "absl/strings/str_cat.h"
#include "gmock/gmock.h"
#include "protocol/gomoku/formats/load.h"
#include "protocol/gomoku/formats/move_lists.h"
#include "protocol/gomoku/formats/psq.h"
#include "protocol/gomoku/formats/sgf/games.h"
#include "protocol/gomoku/formats/svg.h"
#include "protocol/text/encoding.h"
#include "rapidcheck.h"
#include "tests/support/positions.h"
#include "tests/support/random.h"

namespace dolmen::gomoku {
namespace {

using testing::HasSubstr;

std::string random_name() {
  const auto pieces = rc::gen::element<std::string>("a", "]", "\\", "(;", "<&", "#", "7", ",", " ",
                                                    "돌", "\n", "\351");
  std::string name;
  for (int count = random_between(0, 5); count > 0; --count) name += *pieces;
  return printable(name);
}

Record random_record() {
  Record record = {Game({random_between(kUsualRow, kMaxSide), random_between(kUsualRow, kMaxSide)},
                        kRules[random_between(0, kRules.size() - 1)])};
  for (int count = random_between(1, 20); count > 0; --count) {
    const Point move = random_empty_point(record.game.position());
    RC_ASSERT(record.add_move(move.x(), move.y(), "", random_between(0, 2) * 700).ok());
  }
  record.outcome = record.outcome_on_the_board();
  return record;
}

TEST(RoundTrip, SgfKeepsEverything) {
  EXPECT_TRUE(rc::check([] {
    std::vector<Record> records = {random_record(), random_record()};
    records[0].names = {random_name(), random_name()};
    records[0].remark = random_name();
    records[0].outcome = static_cast<Outcome>(random_between(1, 3));
    records[0].tag =
        MatchTag{"00ab", 7, static_cast<Ending>(random_between(0, 6)), {Duration(1), Duration(2)}};
    RC_ASSERT(read_records(format_sgf(records[0]) + format_sgf(records[1]), "f", {}).value() ==
              records);
  }));
}

TEST(RoundTrip, PsqKeepsMovesAndTimesWhateverTheNames) {
  EXPECT_TRUE(rc::check([] {
    Record record = random_record();
    record.names = {random_name(), random_name()};
    if (record.outcome == Outcome::kUnknown && random_between(0, 1) == 1) {
      record.outcome = Outcome::kDraw;
    }
    Record back = only_record(format_psq(record), "f", {.rule = record.game.rule()});
    for (const Colour colour : kColours) {
      if (back.names[colour].starts_with("_ ")) back.names[colour] = record.names[colour];
    }
    RC_ASSERT(back == record);
  }));
}

TEST(RoundTrip, MoveListsKeepTheMoves) {
  EXPECT_TRUE(rc::check([] {
    const Record record = random_record();
    const ReadOptions options = {record.game.size(), record.game.rule(),
                                 static_cast<Origin>(random_between(0, 1))};
    RC_ASSERT(only_record(format_pos_string(record, options.origin), "f", options).game.moves() ==
              record.game.moves());
    RC_ASSERT(only_record(format_offsets(record), "f", options).game.moves() ==
              record.game.moves());
  }));
}

TEST(MoveLists, ReadAsPeopleWriteThem) {
  for (const char* text :
       {"h8i9j10", "H8 I9 J10\r\n", "h8, i9, j10", "1. h8 i9 2. j10", "1.h8 i9\n2.j10",
        "1) h8\r2) i9\r3) j10", "h8\ni9\n\nj10\n", "# a game\n// mine\nh8\302\240i9-j10 # good",
        "0,0, 1,1, 2,2", "0,0,1,1,+2,2,\n"}) {
    EXPECT_EQ(moves_in(text), "h8i9j10") << text;
  }
  EXPECT_EQ(moves_in("1. h8 i9\n1. a1 b2\n\342\210\2227,0"), "h8i9 a1b2 a8");
  EXPECT_EQ(moves_in("1. a1b1c1\n2. a2b2\n3. a3b3c3\n4. a4b4"), "a1b1c1 a2b2 a3b3c3 a4b4");
  EXPECT_EQ(moves_in("h8\ni9", "f", {.expects_openings = true}), "h8 i9");
  EXPECT_EQ(moves_in("a1b2", "f", {.origin = Origin::kBottom}), "a15b14");
}

TEST(MoveLists, MayHaveBareNumbersPassesAndResults) {
  for (const char* text : {"1 h8 2 pass 3 j10 0-1", "1,h8,pass\n2,j10\n0-1",
                           "1. h8\n2. PASS\n3. j10\n0:1", "h8passj10 0-1"}) {
    EXPECT_EQ(moves_in(text), "h8passj10") << text;
    EXPECT_EQ(only_record(text).outcome, Outcome::kWhiteWins) << text;
  }
  EXPECT_EQ(moves_in(sample("result-1-0.txt")), "h8h9i8i9j8j9k8k9l8");
  EXPECT_EQ(moves_in(sample("pass.txt")), "h8a1i8passj8pass");
  EXPECT_EQ(moves_in(sample("offset-column.txt")), "h8i9j10");
  EXPECT_EQ(load_records("1. h8 i9 1/2-1/2", {}).value().at(0).outcome, Outcome::kDraw);
  EXPECT_THAT(moves_in("h8 9 j10"), HasSubstr("the number 9 is out of sequence"));
}

TEST(MoveLists, SayWhenNumbersLookLikeTheProtocolsPoints) {
  const auto read_as = [](const char* format) {
    return moves_in("7,7 6,6 5,7", "f", {.format = parse_readable_format(format).value()});
  };
  EXPECT_THAT(read_as("pos"),
              testing::StartsWith(
                  "o15n14m15 warning: f: game 1 is read as offsets from the centre (--from xy"));
  EXPECT_THAT(moves_in("7,7", ""), HasSubstr("warning: game 1 is read as offsets"));
  EXPECT_EQ(read_as("offset"), "o15n14m15");
  EXPECT_EQ(read_as("xy"), "h8g7f8");
}

// A game of a Piskvork tournament on 7x7, with each move as two digits.
Record piskvork_game(absl::string_view moves, int code, const ReadOptions& options = {}) {
  std::string text = "Piskvorky 7x7, 11:11, 0\n";
  for (; !moves.empty(); moves.remove_prefix(2)) {
    absl::StrAppend(&text, moves.substr(0, 1), ",", moves.substr(1, 1), ",0\n");
  }
  return only_record(absl::StrCat(text, "a.exe\nb.exe\n", code, "\n"), "f", options);
}

TEST(Psq, PiskvorksCodeGivesTheResult) {
  EXPECT_EQ(piskvork_game("4411", 15).outcome, Outcome::kWhiteWins);
  EXPECT_EQ(piskvork_game("44", -2).outcome, Outcome::kBlackWins);
  EXPECT_EQ(piskvork_game("44", -1).outcome, Outcome::kUnknown);
  EXPECT_EQ(piskvork_game("44", 0).outcome, Outcome::kUnknown);
  EXPECT_EQ(piskvork_game("112131415161712212423262527213233343536373241444", 0).outcome,
            Outcome::kDraw);

  constexpr absl::string_view kDoubleThree = "341154174371457744";
  EXPECT_EQ(piskvork_game(kDoubleThree, 0).outcome, Outcome::kWhiteWins);
  EXPECT_EQ(piskvork_game(kDoubleThree, -1).outcome, Outcome::kUnknown);
  constexpr absl::string_view kOverline = "1411243134515471641744";
  EXPECT_EQ(piskvork_game(kOverline, 0).outcome, Outcome::kBlackWins);
  EXPECT_EQ(piskvork_game(kOverline, 0, {.rule = Rule::kRenju}).outcome, Outcome::kWhiteWins);
}

TEST(Psq, ALastMoveOnAnOccupiedPointIsAForfeit) {
  const Record record = piskvork_game("441144", 0);
  EXPECT_EQ(record.game.length(), 2);
  EXPECT_EQ(record.outcome, Outcome::kWhiteWins);
  EXPECT_THAT(record.remark, HasSubstr("occupied"));
  EXPECT_ANY_THROW(piskvork_game("444411", 0));
}

TEST(Psq, ATornLineIsReportedAndIsNoMove) {
  const std::string torn = sample("torn.psq");
  for (const std::string& text : {torn, torn + "2,", torn.substr(0, torn.size() - 2)}) {
    EXPECT_THAT(moves_in(text),
                testing::ContainsRegex("^j10k11 warning: f: line 4, .* is cut short"));
  }
  EXPECT_EQ(moves_in(torn + "\n"), "j10k11l1");
}

TEST(Rec, EndsInPiskvorksCode) {
  EXPECT_EQ(moves_in(sample("saved.rec")), "k11l10j10");
  EXPECT_EQ(moves_in(sample("tournament.rec")), "f6f7g6g7h6h7i6i7j6");
  EXPECT_EQ(only_record(sample("tournament.rec")).outcome, Outcome::kBlackWins);
}

TEST(Psq, AGomocupEndingIsNeitherAMoveNorAColour) {
  constexpr absl::string_view kText =
      "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,9,40\r\nA.zip\r\nB.zip\r\n-1\r\n1,Renju\r\n";
  const Record record = only_record(kText, "0_0_9_2.psq");
  EXPECT_EQ(moves_in(kText), "h8i9");
  EXPECT_EQ(record.game.rule(), Rule::kRenju);
  EXPECT_EQ(record.names[Colour::kWhite], "B.zip");
  EXPECT_EQ(record.outcome, Outcome::kWhiteWins);
  EXPECT_EQ(only_record(kText, "game_2.psq").outcome, Outcome::kUnknown);
}

TEST(Psq, PiskvorksEndingIsOptionalAndSaysWhoBegan) {
  EXPECT_EQ(moves_in("Piskvorky 20x20, 7:7, 0\n20,20\n1,1,5"), "t20a1");
  EXPECT_EQ(only_record("Piskvorky 20x20, 7:7, 1\n1,1,5\nfirst\nsecond\n0\n").names[Colour::kBlack],
            "second");
}

TEST(Rec, CountsFromZeroOnTheOldBoard) {
  EXPECT_EQ(moves_in("One\r\nTwo\r\n0,0,31\r\n19,19,640\r\n"), "a1t20");
}

TEST(Sgf, AVersionOneMatchStillOpens) {
  const std::vector<Record> records =
      load_records(DOLMEN_TESTS_DIR "/protocol/gomoku/formats/match_v1.sgf", {}).value();
  ASSERT_EQ(records.size(), 2);
  EXPECT_EQ(records[0].game.moves().size(), 9);
  EXPECT_TRUE(
      records[1].tag ==
      (MatchTag{"0123456789abcdef", 2, Ending::kTimeout, {Duration(1200), Duration(1100400)}}));
}

TEST(Sgf, AVersionTwoMatchNamesEachEnginesBuild) {
  const Record record =
      load_records(DOLMEN_TESTS_DIR "/protocol/gomoku/formats/match_v2.sgf", {}).value().front();
  EXPECT_EQ(record.tag.value().builds[Colour::kWhite], "00000000000000a1");
}

TEST(Records, ABrokenFileGetsItsLineAndCause) {
  for (const auto& [text, error] : std::vector<std::pair<std::string, std::string>>{
           {"h8i9\n\nh8p1", "f: line 3: move 2, \"p1\", is off the 15x15 board"},
           {"h8h8", "line 1: move 2, \"h8\", is on an occupied point"},
           {"h8 nine", "expected a move such as h8 at \"nine\""},
           {"0,,1,1,,2", "a number is missing"},
           {"0,0,#VALUE!,1", "line 1"},
           {"1. h8 i9\n4. j10", "line 2: its number is out of sequence"},
           {"1.5,2", "\"1.5\" is not a whole number"},
           {"0,0, 1", "an x but no y"},
           {"10,10", "as offsets from the centre"},
           {"Piskvorky 40x40, 1:1, 0", "line 1: unsupported size 40x40"},
           {"Piskvorky 15x15, 1:1, 0\n0,0,5", "line 2: move 1"},
           {"Piskvorky 15x15, 1:1, 0\n1,1,5\n2,x,5\ny,3,5", "line 3: \"x\" is not a whole number"},
       }) {
    EXPECT_THAT(moves_in(text), HasSubstr(error));
  }
  EXPECT_THAT(std::string(load_records("missing.psq", {}).status().message()),
              HasSubstr("No such file"));
}

TEST(GameSource, NamesWhatIsWrongWithAGame) {
  const auto error = [](const GameSource& source) {
    return std::string(source.load_undecided().status().message());
  };
  EXPECT_THAT(error({"a1a2b1b2c1c2d1d2e1"}), HasSubstr("Black won at move 9"));
  EXPECT_THAT(error({"h8a1i8b1j8c1k8d1l8e1"}), HasSubstr("Black won at move 9"));
  EXPECT_THAT(error({"h8a1i8a3j9a5j10a7j8", {.rule = Rule::kRenju}}),
              HasSubstr("White won at move 9, which is forbidden"));
  EXPECT_THAT(error({"(;AW[aa:ae]PL[B])"}), HasSubstr("White has a winning row"));
  EXPECT_EQ(error({.text = "a1a2b1b2c1c2d1d2e1", .moves = 8}), "");
  EXPECT_THAT(error({.text = "h8", .moves = 2}), HasSubstr("only 1 move"));
  EXPECT_THAT(error({.text = "h8i9\nh8j9"}), HasSubstr("2 games: choose one with --game"));
  EXPECT_THAT(error({.text = "h8i9\nh8j9", .game = 3}), HasSubstr("no game 3"));
  EXPECT_THAT(error({"a1", {.size = BoardSize{4, 4}}}), HasSubstr("too small to connect 5"));
  EXPECT_THAT(check_ends_once(GameSource{"a1a2b1b2c1c2d1d2e1e2"}.load().value()).message(),
              HasSubstr("Black won at move 9, but the game goes on"));
}

TEST(GameSource, GivesTheTurnToTheSideThatIsAskedFor) {
  for (const char* text : {"", "h8", "h8i9", "(;AB[aa]AW[bb])", "(;AB[aa]PL[B])", "(;W[aa])"}) {
    Position expected = GameSource{text}.load()->game.position();
    for (const Colour colour : kColours) {
      expected.set_to_move(colour);
      const GameSource source = {text, {.to_move = colour}};
      EXPECT_EQ(source.load()->game.position(), expected) << text;
    }
  }
}

TEST(Svg, MarksAForbiddenLastMove) {
  const auto svg = [](Rule rule) {
    return converted("h8a1i8a3j9a5j10a7j8", "svg", "f", {.rule = rule});
  };
  EXPECT_THAT(svg(Rule::kRenju),
              testing::AllOf(HasSubstr("move 9 is forbidden"), HasSubstr("M372 300m")));
  EXPECT_THAT(svg(Rule::kFreestyle), testing::Not(testing::ContainsRegex("forbidden|M372 300m")));
}

TEST(Svg, NumbersTheStonesAndEscapesTheNames) {
  const std::string svg = format_svg(only_record("(;PB[<script>&];B[aa];W[bb])"), Origin::kTop);
  EXPECT_THAT(svg, HasSubstr("&lt;script&gt;&amp; (Black)"));
  EXPECT_THAT(svg, HasSubstr(R"(<text x="84" y="84" dy="0.35em">2</text>)"));
}

}  // namespace
}  // namespace dolmen::gomoku
