#include "protocol/gomoku/gomocup/session.h"

#include <chrono>
#include <string>
#include <thread>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "gmock/gmock.h"
#include "protocol/io/block_reader.h"
#include "tests/support/dialogue.h"
#include "tests/support/transcript.h"

namespace dolmen::gomoku {
namespace {

using namespace std::chrono_literals;
using testing::_;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

void run(std::shared_ptr<std::istream> input, std::ostream& output, const Clock& clock) {
  Session(std::move(input), output, clock, {.max_threads = 2}).run();
}

auto is_move() { return testing::MatchesRegex("[0-9]+,[0-9]+"); }
auto is_error(const std::string& cause) { return AllOf(StartsWith("ERROR "), HasSubstr(cause)); }

std::string repeated(const std::string& text, std::size_t count) {
  std::string result;
  while (count-- > 0) result += text;
  return result;
}

using GomokuTranscript = testing::TestWithParam<std::filesystem::path>;
INSTANTIATE_TEST_SUITE_P(, GomokuTranscript,
                         testing::ValuesIn(test::transcripts_in("protocol/gomoku/transcripts")),
                         test::transcript_test_name);

TEST_P(GomokuTranscript, GetsTheExpectedReplies) { test::expect_transcript(GetParam(), run); }

TEST(Script, IsSearchedInFullWithOrWithoutEnd) {
  const std::string script = "START 15\nINFO max_depth 6\nTURN 7,7\nTURN 0,0\n";
  for (const char* ending : {"", "END\n", "END\nABOUT\n"}) {
    EXPECT_THAT(
        test::replies_to(script + ending, run),
        ElementsAre("OK", HasSubstr("depth 6-"), is_move(), HasSubstr("depth 6-"), is_move()));
  }
}

TEST(Script, LongerThanTheQueueLosesNothing) {
  EXPECT_THAT(
      test::replies_to(
          "START 15\nINFO max_depth 7\nTURN 7,7\n" + repeated("RESTART\n", 10'000) + "END\n", run),
      testing::SizeIs(10'003));
}

TEST(Script, AnOverlongLineOrBlockGetsOneError) {
  const std::string long_text(2 * kMaxLineBytes, '7');
  EXPECT_THAT(
      test::replies_to(absl::StrCat("START 15\nTURN ", long_text, "\nINFO folder ", long_text,
                                    "\nBOARD\n", long_text, "\nDONE\nBOARD\n",
                                    repeated("1,1,1\n", 2 * kMaxBlockLines), "DONE\nBEGIN\n"),
                       run),
      ElementsAre("OK", is_error("4096 bytes"), is_error("4096 bytes"), is_error("1024 lines"), _,
                  "7,7"));
}

TEST(Script, ControlCharactersAreNotEchoed) {
  EXPECT_THAT(test::replies_to("\033[2J\377\n", run),
              ElementsAre(R"(UNKNOWN command "\x1b[2J\xff")"));
}

TEST(Script, AFullBoardIsAnErrorThatChangesNothing) {
  std::string stones;
  for (int i = 1; i < 25; ++i) absl::StrAppend(&stones, i % 5, ",", i / 5, ",3\n");
  EXPECT_THAT(test::replies_to("START 5\nYXBOARD\n" + stones + "DONE\nTURN 0,0\nPLAY 0,0\n", run),
              ElementsAre("OK", is_error("the board is full"), "0,0"));
}

struct Live : testing::Test {
  Live() {
    manager.say("START 15\n");
    EXPECT_EQ(manager.reply(), "OK");
    manager.say("INFO thread_num 2\nINFO timeout_turn 2000000\nTURN 7,7\n", 1s);
  }

  test::Dialogue manager{run};
};

TEST_F(Live, StoppingTwiceGivesOneMove) {
  manager.say("yxstop\nyxstop\nABOUT\n", 1s);
  EXPECT_THAT(manager.reply(), is_move());
  EXPECT_THAT(manager.reply(), StartsWith("name="));
}

TEST_F(Live, ZeroTurnTimeGivesTheMoveNow) {
  manager.say("INFO timeout_turn 0\n", 1s);
  EXPECT_THAT(manager.reply(), is_move());
}

TEST_F(Live, OtherCommandsWaitTheirTurn) {
  manager.say("TAKEBACK 7,7\n", 1s);
  manager.say("YXSTOP\n", 1s);
  EXPECT_THAT(manager.reply(), is_move());
  EXPECT_EQ(manager.reply(), "OK");
}

TEST_F(Live, EndExitsWithoutAWordWhileInputStaysOpen) {
  manager.say("RESTART\n", 1s);
  manager.say("END\n", 1s);
  EXPECT_EQ(manager.reply(), "(exit)");
}

TEST_F(Live, AnUnboundedSearchEndsWhenInputCloses) {
  manager.say("", 2s);
  manager.close_input();
  EXPECT_THAT(manager.reply(), is_move());
  EXPECT_EQ(manager.reply(), "(exit)");
}

// Two stones together against two in the corners win by force. They share no line, so a search of
// one node cannot see that, and only a proof made during the opponent's `pause` can be reported.
bool knows_its_win_after(Duration pause, bool ponders) {
  test::Dialogue manager(run);
  manager.say(absl::StrCat("START 15\nINFO max_node 1\nINFO pondering ", ponders ? 1 : 0,
                           "\nBOARD\n7,7,1\n0,0,2\n8,9,1\n0,14,2\nDONE\n"));
  EXPECT_EQ(manager.reply(), "OK");
  EXPECT_THAT(manager.reply(), is_move());
  // A command that leaves the position alone does not end the pondering.
  manager.say("ABOUT\n");
  EXPECT_THAT(manager.reply(), StartsWith("name="));
  std::this_thread::sleep_for(pause);
  manager.say("TURN 14,0\n", 1s);
  EXPECT_THAT(manager.reply(), is_move());
  return absl::StrContains(manager.last_message(), "eval +M");
}

TEST(Pondering, FindsAWinInTheOpponentsTimeIfAskedTo) {
  // The pause grows until it suffices on any machine.
  Duration pause = 10ms;
  while (!knows_its_win_after(pause, /*ponders=*/true)) ASSERT_LT(pause *= 2, 1min);
  EXPECT_FALSE(knows_its_win_after(2 * pause, /*ponders=*/false));
}

TEST(Pondering, GivesWayToEveryCommandAndToTheEndOfInput) {
  test::Dialogue manager(run);
  manager.say("START 15\nINFO pondering 1\nINFO max_depth 1\nTURN 7,7\n");
  EXPECT_EQ(manager.reply(), "OK");
  EXPECT_THAT(manager.reply(), is_move());
  manager.say("ABOUT\n", 1s);
  EXPECT_THAT(manager.reply(), StartsWith("name="));
  manager.say("TURN 0,0\n", 1s);
  EXPECT_THAT(manager.reply(), is_move());
  manager.close_input();
  EXPECT_EQ(manager.reply(), "(exit)");
}

TEST(YixinBoard, AnAnalysisWithoutAClockEndsInOneMoveWhenStopped) {
  test::Dialogue gui(run);
  gui.say("yxshowinfo\nINFO timeout_turn 2000000\nINFO timeout_match 100000000\n");
  for (const char* request : {"yxnbest 3\n", "yxsearchdefend\n", "yxbalanceone 0\n"}) {
    gui.say("start 15\nyxboard\n7,7,2\ndone\n", 1s);
    EXPECT_EQ(gui.reply(), "OK");
    gui.say(request, 1s);
    gui.say("yxstop\nyxstop\n", 1s);
    EXPECT_THAT(gui.reply(), is_move());
  }
}

TEST(YixinBoard, ANewGameEndsTheSearchWithOneMoveForTheGuiToDiscard) {
  test::Dialogue gui(run);
  gui.say("yxshowinfo\nINFO timeout_turn 2000000\nstart 15\nboard\n7,7,2\ndone\n");
  EXPECT_EQ(gui.reply(), "OK");
  gui.say("INFO max_depth 4\nyxhashclear\nstart 15\nboard\n0,0,2\ndone\n", 1s);
  EXPECT_THAT(gui.reply(), is_move());
  EXPECT_EQ(gui.reply(), "OK");
  EXPECT_THAT(gui.reply(), is_move());
  EXPECT_THAT(gui.last_message(), HasSubstr("depth 4-"));
}

// Black, to move, has 7,7 and 7,8. Returns the two moves of the reply.
std::vector<std::string> balance_two(test::Dialogue& gui, const std::string& start) {
  gui.say("yxshowinfo\n" + start +
          "\nINFO max_node 50000\nyxboard\n7,7,1\n6,6,2\n7,8,1\n8,6,2\ndone\nyxbalancetwo 0\n");
  EXPECT_EQ(gui.reply(), "OK");
  return absl::StrSplit(gui.reply(), ' ');
}

// The search behind the reply to `request`, from an empty hash table.
std::string search_for(test::Dialogue& gui, const std::string& request) {
  gui.say("yxhashclear\n" + request + "\n");
  EXPECT_THAT(gui.reply(), is_move());
  return gui.last_message();
}

TEST(YixinBoard, TheColoursStayAfterBalancingWithTwoMoves) {
  test::Dialogue gui(run);
  const std::vector<std::string> moves = balance_two(gui, "start 15");
  ASSERT_THAT(moves, ElementsAre(is_move(), is_move()));
  const std::string after_turn = search_for(gui, "turn 0,14");
  EXPECT_EQ(after_turn,
            search_for(gui, absl::StrCat("board\n7,7,2\n6,6,1\n7,8,2\n8,6,1\n", moves[0], ",2\n",
                                         moves[1], ",1\n0,14,2\ndone")));
}

TEST(YixinBoard, TheOldVersionPlaysOnlyTheFirstOfTwoBalancingMoves) {
  test::Dialogue gui(run);
  const std::vector<std::string> moves = balance_two(gui, "start 15 15");
  ASSERT_THAT(moves, ElementsAre(is_move(), is_move()));
  const std::string after_turn = search_for(gui, "turn " + moves[1]);
  EXPECT_EQ(after_turn, search_for(gui, absl::StrCat("board\n7,7,1\n6,6,2\n7,8,1\n8,6,2\n",
                                                     moves[0], ",1\n", moves[1], ",2\ndone")));
}

TEST(Frozen, TimeBetweenMovesIsNotCharged) {
  test::Dialogue manager(run);
  manager.say("START 15\nINFO timeout_match 1000\nINFO max_depth 6\n");
  EXPECT_EQ(manager.reply(), "OK");
  for (const char* turn : {"TURN 7,7\n", "TURN 0,0\n"}) {
    manager.say(turn, 1h);
    EXPECT_THAT(manager.reply(), is_move());
    EXPECT_THAT(manager.last_message(), HasSubstr("depth 6-"));
  }
}

}  // namespace
}  // namespace dolmen::gomoku
