#include "tools/match/runner.h"

#include <chrono>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "gmock/gmock.h"
#include "protocol/gomoku/formats/load.h"
#include "protocol/io/files.h"
#include "tests/support/scratch_folder.h"
#include "tools/match/openings.h"
#include "tools/match/rate.h"

namespace dolmen::gomoku {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

// Plays along the second row, so that it wins as Black against a fake that plays the top row.
constexpr const char* kRival = "plain 0,1 1,1 2,1 3,1 4,1";

struct Match : testing::Test {
  // The limit is too long for a slow machine to matter. player_test.cpp tests the clocks.
  void enter(const std::vector<std::string>& behaviours,
             const std::vector<std::string>& settings = {}) {
    std::vector<std::string> commands;
    commands.reserve(behaviours.size());
    for (const std::string& behaviour : behaviours) {
      commands.push_back(
          absl::StrCat("'", DOLMEN_TESTS_DIR, "/tools/match/fake_engine.sh' ", behaviour));
    }
    plan.entrants = make_entrants(commands, {.turn_time = 1h}, settings, {}).value();
  }

  // Without them, the fakes play one pair of games again and again.
  void give_openings() {
    for (int x = 0; x < 15; ++x) {
      plan.openings.push_back({Game(plan.size, plan.rule, std::array{Point(7, 7), Point(x, 9)})});
    }
  }

  absl::Status run() {
    standings = {};
    return run_match(plan, options, standings);
  }

  std::vector<Record> records() const {
    return load_records(options.job.out->string(), {}).value();
  }
  std::string file() const { return read_text_file(*options.job.out, 1 << 20).value(); }

  Record play(const std::string& first, const std::string& second = kRival,
              const std::vector<std::string>& settings = {}) {
    enter({first, second}, settings);
    options.job.if_exists = IfExists::kOverwrite;
    EXPECT_TRUE(run().ok());
    return records().front();
  }

  void expect_forfeit(const std::string& behaviour, Ending kind, const std::string& reason,
                      const std::vector<std::string>& settings = {}) {
    const Record record = play(behaviour, kRival, settings);
    EXPECT_EQ(record.outcome, Outcome::kWhiteWins) << behaviour;
    EXPECT_THAT(record.remark, HasSubstr(reason));
    EXPECT_EQ(standings.engines()[0].forfeits[kind], 1) << behaviour;
  }

  test::ScratchFolder folder;
  MatchPlan plan = {.grace = 0s, .games = 1};
  RunOptions options = {.job = {.out = folder / "games.sgf"}};
  Standings standings;
};

TEST_F(Match, HarmlessHabitsForfeitNothing) {
  for (const char* behaviour : {"plain", "chatters", "suggests", "ignores_end", "objects time"}) {
    const Record record = play(behaviour);
    EXPECT_EQ(record.outcome, Outcome::kBlackWins) << behaviour;
    EXPECT_EQ(record.game.moves().size(), 9) << behaviour;
  }
}

TEST_F(Match, EachFaultForfeitsWithItsReason) {
  expect_forfeit("crashes", Ending::kCrash,
                 "signal 11; its stderr ends: 99997 | 99998 | 99999 | 100000 | out of [luck]");
  expect_forfeit("leaves_a_child " + (folder / "pid").string(), Ending::kCrash, "exit code 3");
  expect_forfeit("plain 'ERROR no move'", Ending::kRefusal, "ERROR no move", {"1:turn-time=300ms"});
  expect_forfeit("plain 7,7 7,7", Ending::kIllegal, "7,7, which is occupied");
  expect_forfeit("plain 15,0", Ending::kIllegal, "off the board");
  expect_forfeit("plain 99999999999999999999,0", Ending::kIllegal, "off the board");
  for (const char* behaviour : {"hangs", "floods", "floods_one_line", "plain 7;7"}) {
    expect_forfeit(behaviour, Ending::kTimeout, "no move within 20 ms", {"1:turn-time=20ms"});
  }
  expect_forfeit("hangs", Ending::kTimeout, "no move within", {"1:match-time=20ms"});
}

#ifdef __linux__
TEST_F(Match, AMemoryLimitIsEnforced) {
  plan.max_memory = 20 << 20;
  EXPECT_EQ(play("plain").outcome, Outcome::kBlackWins);
  expect_forfeit("hoards", Ending::kMemory, "KB of 20480 KB");
}

TEST_F(Match, TheEngineThatWaitsCanBeFrozen) {
  expect_forfeit("awaits_frost", Ending::kTimeout, "no move within", {"1:turn-time=200ms"});
  plan.freezes = true;
  EXPECT_EQ(play("awaits_frost").outcome, Outcome::kBlackWins);
}
#endif

TEST_F(Match, TheRefereeKnowsRenju) {
  plan.rule = Rule::kRenju;
  EXPECT_EQ(play("plain 5,7 6,7 7,5 7,6 7,7").tag->ending, Ending::kForbidden);
  // A five that also makes an overline wins.
  const Record record = play("plain 3,7 4,7 5,7 6,7 7,4 7,5 7,6 7,8 7,9 7,7",
                             "plain 0,0 2,0 4,0 6,0 8,0 0,2 2,2 4,2 6,2");
  EXPECT_EQ(record.outcome, Outcome::kBlackWins);
}

TEST_F(Match, AnErrorToTheRuleStopsItAndIsShown) {
  play("plain");
  const std::string before = file();
  plan.rule = Rule::kCaro;
  plan.grace = 1h;
  enter({"plain", "objects 'rule 9'"}, {"2:name=old"});
  EXPECT_EQ(run().message(), "old does not play caro. It answered INFO rule with: ERROR I cannot");
  EXPECT_EQ(file(), before);

  plan.entrants[1].options = {"rule 8"};
  EXPECT_TRUE(run().ok());
}

TEST_F(Match, AnEngineThatCannotStartStopsIt) {
  enter({"plain", "refuses"}, {"2:name=x"});
  EXPECT_EQ(run().message(), "x cannot play: it answered ERROR no [such] size at START");
  enter({"plain", "never_starts"}, {"2:name=x", "2:start-time=10ms"});
  EXPECT_THAT(run().ToString(),
              HasSubstr("x cannot play: it gave no answer within 10 ms at START"));
  EXPECT_EQ(standings.games(), 0);
}

TEST_F(Match, AnErrorToAnOptionStopsItButNotOneToBeingAsked) {
  enter({"plain", "objects s"});
  plan.entrants[1].options = {"depth 3"};
  EXPECT_TRUE(run().ok());
  plan.entrants[1].options = {"speed 3"};
  EXPECT_THAT(run().ToString(), HasSubstr("does not take its settings"));
}

TEST_F(Match, AnEngineThatKeepsFailingStopsItAlsoWhenResumed) {
  enter({"plain", "crashes"}, {"2:name=x"});
  plan.games = 1000;
  options.job.if_exists = IfExists::kResume;
  for (int attempt = 0; attempt < 2; ++attempt) {
    EXPECT_THAT(run().ToString(), HasSubstr("x has forfeited 3 of its 3 games"));
  }
}

TEST_F(Match, SetUpStonesAreAnOpeningIfTheyCanBePlayedInTurn) {
  ASSERT_TRUE(choose_openings(plan, "(;GM[4]SZ[15]AB[hh][jj]AW[ii]PL[W])", Origin::kTop, {}).ok());
  const Record record = play("plain");
  EXPECT_EQ(record.game.position_after(3).at(8, 8), Cell::kWhite);
  EXPECT_EQ(record.game.moves()[3], Point(0, 1));
  EXPECT_EQ(record.outcome, Outcome::kWhiteWins);

  for (const char* opening : {"(;GM[4]SZ[15]AB[hh][jj]PL[W])", "(;GM[4]SZ[15]AB[hh]AW[ii]PL[W])",
                              "(;GM[4]SZ[15];W[hh])", "h8 pass j8"}) {
    EXPECT_THAT(choose_openings(plan, opening, Origin::kTop, {}).ToString(),
                HasSubstr("opening 1: engines can be given only stones played in turn"));
  }
}

TEST_F(Match, CallsADrawAfterTheGivenNumberOfStones) {
  plan.draw_after = 6;
  const Record record = play("plain");
  EXPECT_EQ(record.outcome, Outcome::kDraw);
  EXPECT_EQ(record.game.moves().size(), 6);
}

TEST_F(Match, Swap2SeatsEachEngineByItsChoice) {
  plan.opening_rule = OpeningRule::Kind::kSwap2;
  plan.draw_after = 7;
  const auto black_after = [&](const std::string& openers_reply, const std::string& others_reply) {
    const Record record = play("plain '7,7 8,8 9,7' " + openers_reply, "plain " + others_reply,
                               {"1:name=opener", "2:name=other"});
    EXPECT_EQ(record.outcome, Outcome::kDraw) << record.remark;
    return record.names[Colour::kBlack];
  };
  EXPECT_EQ(black_after("3,3 3,4", "SWAP"), "other");
  EXPECT_EQ(black_after("3,3 3,4", "5,5"), "opener");
  EXPECT_EQ(black_after("swap 3,3", "'5,5 6,5'"), "opener");
  EXPECT_EQ(black_after("3,3", "'5,5 6,5'"), "other");
  expect_forfeit("plain SWAP", Ending::kIllegal, "opening of 0 stones");
}

TEST_F(Match, GoesOnAfterForfeitsAndPairsTheColours) {
  enter({"plain", kRival, "crashes"});
  give_openings();
  plan.games = 4;
  options.keeps_going = true;
  options.job.threads = 3;
  ASSERT_TRUE(run().ok());
  EXPECT_THAT(standings.between(0, 1).pairs, testing::ElementsAre(0, 0, 2, 0, 0));
  EXPECT_EQ(standings.engines()[2].forfeits[Ending::kCrash], 8);
  EXPECT_EQ(records().size(), 12);
}

TEST_F(Match, StopsOnAnSprtVerdictAndStaysStoppedWhenResumed) {
  enter({"plain", "plain 0,5 2,5 4,5 6,5 8,5"});
  give_openings();
  plan.games = 1000;
  options.sprt = Sprt{0, 200};
  ASSERT_TRUE(run().ok());
  const std::int64_t games = standings.games();
  EXPECT_LT(games, 30);
  options.job.if_exists = IfExists::kResume;
  ASSERT_TRUE(run().ok());
  EXPECT_EQ(standings.games(), games);
  EXPECT_EQ(options.sprt->verdict(standings.overall(0)), Sprt::Verdict::kElo1);
}

TEST_F(Match, RepeatsGiveNoVerdictAndEndTheTest) {
  enter({"plain", "plain 0,5 2,5 4,5 6,5 8,5"});
  plan.games = 1000;
  options.sprt = Sprt{0, 200};
  ASSERT_TRUE(run().ok());
  EXPECT_EQ(standings.games(), 42);
  EXPECT_EQ(options.sprt->verdict(standings.overall(0)), Sprt::Verdict::kNone);
}

TEST_F(Match, AFileThatChangesStopsItAndBarsResuming) {
  const FileName weights = folder / "weights";
  ASSERT_TRUE(write_file(weights, "old").ok());
  play(absl::StrCat("plain 0,0 1,0 2,0 3,0 4,0 '--weights=", weights.string(), "'"));
  plan.games = 2;
  options.job.if_exists = IfExists::kResume;
  ASSERT_TRUE(write_file(weights, "new").ok());
  EXPECT_THAT(run().ToString(), HasSubstr("has changed since these games"));

  options.known_by = KnownBy::kName;
  ASSERT_TRUE(run().ok());
  const std::vector<std::string> files = {options.job.out->string()};
  EXPECT_EQ(merge_games(files).value().standings.engines().size(), 3);
  EXPECT_EQ(merge_games(files, {}, KnownBy::kName).value().standings.engines().size(), 2);

  // The engine writes to this file at its first move.
  options = {};
  enter({"leaves_a_child " + weights.string(), kRival});
  EXPECT_THAT(run().ToString(), HasSubstr("weights has changed since the first game"));
}

TEST_F(Match, ResumesFromAFileCutAnywhereInItsLastGame) {
  enter({"plain", kRival});
  plan.games = 2;
  ASSERT_TRUE(run().ok());
  const std::string whole = file();
  options.job.if_exists = IfExists::kResume;
  const std::size_t second = whole.find('\n') + 1;
  for (const std::size_t cut :
       {second - 1, second + 1, second + 40, whole.size() - 2, whole.size() - 1}) {
    ASSERT_TRUE(write_file(*options.job.out, whole.substr(0, cut)).ok());
    ASSERT_TRUE(run().ok());
    EXPECT_THAT(standings.between(0, 1).pairs, testing::ElementsAre(0, 0, 1, 0, 0));
    EXPECT_EQ(records().size(), 2);
  }
}

TEST_F(Match, LeavesOtherFilesAlone) {
  play("plain");
  const std::string before = file();
  options.job.if_exists = IfExists::kRefuse;
  EXPECT_TRUE(absl::IsAlreadyExists(run()));
  options.job.if_exists = IfExists::kResume;
  plan.rule = Rule::kCaro;
  EXPECT_THAT(std::string(run().message()), HasSubstr("another match"));
  options.job.if_exists = IfExists::kOverwrite;
  plan.entrants[0].command = {"./no-such-engine"};
  EXPECT_THAT(std::string(run().message()), HasSubstr("no-such-engine"));
  EXPECT_EQ(file(), before);
}

TEST_F(Match, ShardsMergeIntoTheWholeMatch) {
  enter({"plain", kRival, "crashes"});
  give_openings();
  plan.games = 4;
  options.keeps_going = true;
  std::vector<std::string> files;
  for (const char* shard : {"1/2", "2/2", "0/2"}) {
    plan.shard = parse_shard(shard).value();
    options.job.out = folder / std::to_string(files.size());
    ASSERT_TRUE(run().ok());
    files.push_back(options.job.out->string());
  }
  // One shard was played twice, and one is named twice.
  files.push_back(files.front());
  const MergedGames merged = merge_games(files).value();
  EXPECT_EQ(merged.standings.games(), 18);
  EXPECT_EQ(merged.standings.repeats(), 6);
  EXPECT_EQ(merged.duplicates, 6);
  EXPECT_THAT(merged.standings.overall(0).pairs, testing::ElementsAre(0, 0, 2, 0, 2));
}

}  // namespace
}  // namespace dolmen::gomoku
