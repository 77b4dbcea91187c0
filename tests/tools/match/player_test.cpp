#include "tools/match/player.h"

#include <chrono>
#include <span>
#include <string>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "gmock/gmock.h"
#include "tests/support/clocks.h"
#include "tools/match/awake_clock.h"
#include "tools/match/process_player.h"

namespace dolmen::gomoku {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

// For three moves each, the search has Black against an engine that plays along the top row. The
// clock moves only as that engine answers, by `answer_time`.
struct SearchAgainstProcess : testing::Test {
  Record play() {
    const Arena arena = {&plan, &clock, &watchdog, [] { return false; },
                         [&](absl::string_view line) {
                           absl::StrAppend(&log, line, "\n");
                           if (absl::StrContains(line, "->") && absl::EndsWith(line, ",0")) {
                             clock.advance(answer_time);
                           }
                         }};
    Searcher searcher(clock);
    SearchPlayer search("search", searcher, {.nodes = 2000});
    const GameTerms terms = {.is_drawn = [](const Game& game) { return game.length() == 6; }};
    return play_game(terms, search, *make_process_player(entrant, arena, "test"));
  }

  platform::Watchdog watchdog;
  test::FakeClock clock;
  MatchPlan plan = {.grace = 200ms};
  Entrant entrant = {"fake", {DOLMEN_TESTS_DIR "/tools/match/fake_engine.sh", "plain"}};
  Duration answer_time{};
  std::string log;
};

TEST_F(SearchAgainstProcess, AMoveMayUseAllOfTheGraceAndNoMore) {
  entrant.limits.turn_time = 1s;
  answer_time = 1200ms;
  const Record in_time = play();
  EXPECT_EQ(in_time.tag->ending, Ending::kDraw);
  EXPECT_EQ(in_time.milliseconds[1], 1200);
  EXPECT_EQ(in_time.tag->time_used[Colour::kWhite], 3 * 1200ms);

  answer_time = 1201ms;
  const Record late = play();
  EXPECT_EQ(late.tag->ending, Ending::kTimeout);
  EXPECT_EQ(late.game.length(), 1);
  EXPECT_EQ(late.remark, "fake gave no move within 1200 ms");
}

TEST_F(SearchAgainstProcess, TheMatchClockRunsDownAndIsAnnounced) {
  entrant.limits.match_time = 2s;
  answer_time = 900ms;
  const Record record = play();
  EXPECT_EQ(record.game.length(), 5);
  EXPECT_EQ(record.remark, "fake gave no move within 400 ms");
  EXPECT_THAT(log, testing::AllOf(HasSubstr("time_left 2000\n"), HasSubstr("time_left 1100\n"),
                                  HasSubstr("time_left 200\n")));
}

TEST_F(SearchAgainstProcess, AnIncrementComesAfterEachMove) {
  ASSERT_TRUE(entrant.limits.set_match_time("1s+2s").ok());
  answer_time = 900ms;
  EXPECT_EQ(play().tag->ending, Ending::kDraw);
  EXPECT_THAT(log, testing::AllOf(HasSubstr("time_increment 2000\n"), HasSubstr("time_left 1000\n"),
                                  HasSubstr("time_left 2100\n"), HasSubstr("time_left 3200\n")));
}

TEST(AwakeClock, SkipsTheTimeInWhichNobodyCouldReadIt) {
  test::FakeClock source;
  const AwakeClock clock(source);
  const TimePoint start = clock.now();
  for (const Duration gap : {20ms, 60'000ms, 30ms}) {
    source.advance(gap);
    clock.now();
  }
  EXPECT_EQ(clock.now() - start, 50ms);
}

TEST(SearchPlayers, SettleTheirColoursBySwap2AndPlayToTheEnd) {
  const test::FakeClock clock;
  Searcher first(clock);
  Searcher second(clock);
  SearchPlayer strong("strong", first, {.nodes = 20'000});
  SearchPlayer weak("weak", second, {.depth = 1});
  const Record record = play_game({.opening_rule = OpeningRule::Kind::kSwap2}, weak, strong);
  const Finish finish = record.game.finish().value();
  EXPECT_EQ(finish.length, record.game.length());
  EXPECT_EQ(record.outcome, win_for(finish.winner.value()));
  EXPECT_EQ(record.names[*finish.winner], "strong");
  EXPECT_THAT(std::span(record.game.moves()).first(3),
              testing::ElementsAreArray(weak.searches().front().line.data(), 3));
}

TEST(SearchPlayers, EachPlaysByItsOwnParameters) {
  const auto game_against = [](const Parameters& parameters) {
    const test::FakeClock clock;
    Searcher usual(clock);
    Searcher other(clock, {}, {}, parameters);
    SearchPlayer black("usual", usual, {.nodes = 1000});
    SearchPlayer white("other", other, {.nodes = 1000});
    return play_game({}, black, white).game;
  };
  EXPECT_TRUE(game_against({}) == game_against({}));
  EXPECT_FALSE(game_against({}) == game_against({.moves_per_ply = 300}));
}

}  // namespace
}  // namespace dolmen::gomoku
