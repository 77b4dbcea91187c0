#include "tools/match/plan.h"

#include <chrono>
#include <map>
#include <set>

#include "engine/gomoku/symmetry.h"
#include "gmock/gmock.h"
#include "rapidcheck.h"
#include "tests/support/random.h"
#include "tools/match/openings.h"

namespace dolmen::gomoku {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(MatchPlan, ShardsShareOutWholePairsAndEachEncounterGetsItsGames) {
  EXPECT_TRUE(rc::check([] {
    MatchPlan plan = {.entrants = std::vector<Entrant>(random_between(2, 5)),
                      .is_gauntlet = random_between(0, 1) == 1,
                      .games = random_between(1, 9)};
    const int shards = random_between(1, 4);
    std::set<std::int64_t> numbers;
    std::map<std::pair<int, int>, std::int64_t> games;
    for (plan.shard = {0, shards}; plan.shard.index < shards; ++plan.shard.index) {
      for (std::int64_t number = 1; number <= plan.last_number(); ++number) {
        const std::optional<Fixture> fixture = plan.fixture(number);
        if (!fixture) continue;
        RC_ASSERT(numbers.insert(number).second);
        ++games[std::minmax(fixture->players.first, fixture->players.second)];
        if (number % 2 == 1) continue;
        const Fixture partner = plan.fixture(number - 1).value();
        RC_ASSERT(partner.round == fixture->round);
        RC_ASSERT(partner.players == std::pair(fixture->players.second, fixture->players.first));
      }
    }
    RC_ASSERT(games.size() == plan.encounters().size());
    for (const auto& [players, count] : games) RC_ASSERT(count == plan.games);
  }));
}

// Stored matches can be resumed only while this holds.
TEST(MatchPlan, IdentityIsFixedByVersionOne) {
  MatchPlan plan = {.entrants = make_entrants({"a", "b -x"}, {.nodes = 5}, {}, {"k=v"}).value()};
  ASSERT_TRUE(choose_openings(plan, "h8i9", Origin::kTop, std::nullopt).ok());
  EXPECT_EQ(plan.identity(), "3c8bacf5afae2511");
}

TEST(MatchPlan, SoAreTheShuffleOfTheOpeningsAndTheMarkOfSwap2) {
  MatchPlan plan = {.entrants = make_entrants({"true", "false"}, {.nodes = 5}, {}, {}).value()};
  plan.opening_rule = OpeningRule::Kind::kSwap2;
  EXPECT_EQ(plan.identity(), "290e56e1c3a9191b");
  plan.opening_rule = OpeningRule::Kind::kNone;
  ASSERT_TRUE(choose_openings(plan, std::nullopt, Origin::kTop, 7).ok());
  EXPECT_EQ(plan.identity(), "566ee09dc3cd7f7a");
}

TEST(MatchSetup, CommandsAreSplitWithoutAShell) {
  EXPECT_THAT(split_command(R"( "my engine"  --x='a b' $HOME;ls C:\dir '' )").value(),
              ElementsAre("my engine", "--x=a b", "$HOME;ls", R"(C:\dir)", ""));
  EXPECT_FALSE(split_command("engine 'open").ok());
}

TEST(MatchSetup, LimitsAndOptionsCanDifferPerEngine) {
  const std::vector<Entrant> entrants =
      make_entrants({"bin/x", "x"}, {}, {"2:nodes=9"}, {"thread_num=2", "1:folder=c:/a=b"}).value();
  EXPECT_EQ(entrants[0].limits.turn_time, 100ms);
  EXPECT_EQ(entrants[1].limits.turn_time, std::nullopt);
  EXPECT_THAT(entrants[0].options, ElementsAre("thread_num 2", "folder c:/a=b"));
  EXPECT_THAT(entrants[1].options, ElementsAre("thread_num 2"));
  EXPECT_FALSE(make_entrants({"a", "b"}, {}, {"3:nodes=9"}, {}).ok());
  EXPECT_FALSE(make_entrants({"a", "b"}, {}, {}, {"key=1\nEND"}).ok());
}

TEST(MatchSetup, NamesSayWhatDiffersAndNotWhichCameFirst) {
  const auto names = [](const std::vector<std::string>& commands,
                        const std::vector<std::string>& settings = {}) {
    const std::vector<Entrant> entrants = make_entrants(commands, {}, settings, {}).value();
    return entrants[0].name + ", " + entrants[1].name;
  };
  EXPECT_EQ(names({"bin/a", "bin/b -w nets/c"}), "a, b -w c");
  EXPECT_EQ(names({"new/eng", "old/eng"}), "new/eng, old/eng");
  EXPECT_EQ(names({"bin/a", "bin/a"}, {"1:nodes=9"}), "a nodes=9, a");
  EXPECT_EQ(names({"bin/a", "bin/a"}), "a, a #2");
}

TEST(Openings, EachLeagueShipsFiveHundredDistinctOnesSomeAtTheEdge) {
  for (const auto& [rule, side] : {std::pair(Rule::kFreestyle, 15),
                                   {Rule::kFreestyle, 20},
                                   {Rule::kStandard, 15},
                                   {Rule::kRenju, 15},
                                   {Rule::kCaro, 15}}) {
    std::set<std::string> distinct;
    int at_edge = 0;
    for (const Record& opening : shipped_openings({side, side}, rule)) {
      distinct.insert(canonical_key(opening.game.position()));
      if (std::ranges::any_of(opening.game.moves(),
                              [](Point p) { return p.x() == 0 || p.y() == 0; })) {
        ++at_edge;
      }
    }
    EXPECT_EQ(distinct.size(), 500);
    EXPECT_GT(at_edge, 25);
  }
}

TEST(Openings, TwinsHaveTheSameCanonicalStones) {
  const BoardSize size = {7, 7};
  const std::vector<Point> moves = {{0, 1}, {2, 2}, {3, 1}};
  std::set<std::vector<Point>> images;
  for (int symmetry = 0; symmetry < symmetry_count(size); ++symmetry) {
    std::vector<Point> image = transformed(moves, size, symmetry);
    images.insert(image);
    std::swap(image[0], image[2]);
    EXPECT_EQ(canonical_key(Game(size, Rule::kFreestyle, image).position()),
              canonical_key(Game(size, Rule::kFreestyle, moves).position()));
    std::swap(image[0], image[1]);
    EXPECT_NE(canonical_key(Game(size, Rule::kFreestyle, image).position()),
              canonical_key(Game(size, Rule::kFreestyle, moves).position()));
  }
  EXPECT_EQ(images.size(), 8);
}

TEST(Openings, ASeedRepeatsThemOnAnyBoard) {
  const auto generate = [](std::uint64_t seed) {
    return generate_openings({{9, 6}, Rule::kRenju, 3, seed, 2000});
  };
  EXPECT_EQ(generate(1).size(), 3);
  EXPECT_TRUE(generate(1) == generate(1));
  EXPECT_FALSE(generate(1) == generate(2));
}

TEST(Openings, OneThatEndsTheGameIsRefused) {
  MatchPlan plan;
  EXPECT_THAT(choose_openings(plan, "h8\na1a2b1b2c1c2d1d2e1", Origin::kTop, {}).ToString(),
              HasSubstr("opening 2: e1 ends the game"));
}

}  // namespace
}  // namespace dolmen::gomoku
