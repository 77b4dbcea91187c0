#include "engine/gomoku/proof/verifier.h"

#include <algorithm>
#include <cstddef>
#include <set>

#include "engine/gomoku/referee.h"
#include "gmock/gmock.h"
#include "rapidcheck.h"
#include "tests/support/oracle.h"
#include "tests/support/positions.h"
#include "tests/support/proofs.h"
#include "tests/support/random.h"

namespace dolmen::gomoku {
namespace {

using NodeId = Strategy::NodeId;
using Cause = Gap::Cause;

// Black wins by `moves` in turn, and threatens each after the one before.
Strategy threats(std::vector<Point> moves) {
  Strategy strategy;
  std::ranges::reverse(moves);
  for (const Point move : moves) {
    if (strategy.root != NodeId::kLeaf) strategy.root = strategy.add({{Point(), strategy.root}});
    strategy.root = strategy.add({{move, strategy.root}});
  }
  return strategy;
}

Gap gap_of(const Position& position, const Strategy& strategy) {
  return verify(position, strategy).gap.value();
}

struct Place {
  NodeId id;
  bool is_provers;

  auto operator<=>(const Place&) const = default;
};

void collect(const Strategy& strategy, Place place, std::set<Place>& places) {
  if (strategy[place.id].empty() || !places.insert(place).second) return;
  for (const Strategy::Branch branch : strategy[place.id]) {
    collect(strategy, {branch.next, !place.is_provers}, places);
  }
}

std::set<Place> places_in(const Proof& proof) {
  const Strategy& strategy = proof.strategies.front();
  std::set<Place> places;
  collect(strategy, {strategy.root, proof.start.to_move() == strategy.prover}, places);
  return places;
}

TEST(Verifier, NamesTheDefenceThatAThreatDoesNotBeat) {
  const Position position = diagram(Rule::kFreestyle, Colour::kBlack, {"oxxx.."});
  const Gap gap = gap_of(position, threats({{4, 0}, {5, 0}}));
  EXPECT_EQ(gap.cause, Cause::kOccupied);
  EXPECT_THAT(gap.line, testing::ElementsAre(Point(4, 0), Point(5, 0), Point(5, 0)));
  EXPECT_EQ(gap.unlisted, 1);
}

TEST(Verifier, KnowsWhichRowsWinUnderEachRule) {
  const auto holds = [](Rule rule, std::string_view row) {
    return !verify(diagram(rule, Colour::kBlack, {row}), threats({{3, 0}})).gap;
  };
  EXPECT_TRUE(holds(Rule::kFreestyle, "xxx.xx"));
  EXPECT_FALSE(holds(Rule::kStandard, "xxx.xx"));
  EXPECT_FALSE(holds(Rule::kRenju, "xxx.xx"));
  EXPECT_TRUE(holds(Rule::kStandard, "oxx.xxo"));
  EXPECT_FALSE(holds(Rule::kCaro, "oxx.xxo"));
  EXPECT_FALSE(holds(Rule::kSixInARow, "oxx.xxo"));
}

TEST(Verifier, TriesThePointBehindTheGapInCaro) {
  // After either four, the other wins, unless one stone can spoil both.
  Strategy strategy;
  const NodeId row = strategy.add({{{5, 0}}});
  const NodeId column = strategy.add({{{4, 4}}});
  strategy.root = strategy.add({{{4, 0}, strategy.add({{{5, 0}, column}, {Point(), row}})}});
  const auto position = [](Rule rule) {
    return diagram(rule, Colour::kBlack, {"oxxx", "....x", "....x", "....x"});
  };
  EXPECT_FALSE(verify(position(Rule::kStandard), strategy).gap);
  EXPECT_EQ(gap_of(position(Rule::kCaro), strategy).line.at(1), Point(6, 0));
}

TEST(Verifier, SeesTheOpponentWinFirst) {
  const Position position = diagram(Rule::kFreestyle, Colour::kBlack, {"..xxx..", "", "oooo"});
  const Gap gap = gap_of(position, threats({{5, 0}, {6, 0}}));
  EXPECT_EQ(gap.cause, Cause::kOpponentWins);
  EXPECT_EQ(gap.line.back(), Point(4, 2));
}

TEST(Verifier, RefusesAForbiddenMoveAndAFinishedGame) {
  const Position fork = position_with(Rule::kRenju, "5,7 6,7 7,5 7,6", "0,0 0,2 0,4 0,6");
  EXPECT_EQ(gap_of(fork, threats({{7, 7}})).cause, Cause::kForbidden);
  const Position over = diagram(Rule::kFreestyle, Colour::kBlack, {"xxxx", "ooooo"});
  EXPECT_EQ(gap_of(over, threats({{4, 0}})).cause, Cause::kGameIsOver);
}

TEST(Verifier, TakesNeitherADrawForAWinNorSilenceForADraw) {
  const Proof draw = solved({{3, 3}, Rule::kThreeInARow}).proof.value();
  Strategy boast = draw.strategies.front();
  boast.goal = Goal::kWin;
  EXPECT_TRUE(verify(draw.start, boast).gap);
  EXPECT_EQ(gap_of(draw.start, {Colour::kWhite, Goal::kHold}).cause, Cause::kNoAnswer);
}

TEST(Verifier, RejectsAProofWithAnyBranchRemoved) {
  for (const Position& position : {win_by_threats(Rule::kFreestyle), win_by_threats(Rule::kCaro),
                                   Position({4, 4}, Rule::kThreeInARow)}) {
    const Proof proof = solved(position).proof.value();
    ASSERT_FALSE(gap_in(proof));
    int removed = 0;
    for (const Place place : places_in(proof)) {
      if (removed > 60) break;
      for (std::size_t i = 0; i < proof.strategies.front()[place.id].size(); ++i) {
        Proof broken = proof;
        Strategy::Node& node = broken.strategies.front()[place.id];
        node.erase(node.begin() + i);
        EXPECT_TRUE(gap_in(broken))
            << position << "node " << static_cast<int>(place.id) << ", " << i;
        ++removed;
      }
    }
    EXPECT_GT(removed, 10);
  }
}

TEST(Verifier, RejectsADrawThatLeavesOutAnOpening) {
  const Proof proof = solved({{3, 3}, Rule::kThreeInARow}).proof.value();
  for (int i = 0; i < 9; ++i) {
    Proof broken = proof;
    Strategy& whites = broken.strategies.back();
    const Point opening = whites[whites.root].at(i).move;
    whites[whites.root].erase(whites[whites.root].begin() + i);
    EXPECT_THAT(gap_in(broken).value().line, testing::ElementsAre(opening));
  }
}

TEST(Verifier, RejectsAProofWithAnyMoveAltered) {
  const Proof proof = solved(win_by_threats(Rule::kStandard)).proof.value();
  int altered = 0;
  for (const Place place : places_in(proof)) {
    if (++altered > 60) break;
    Proof broken = proof;
    broken.strategies.front()[place.id].front().move = {14, 14};
    EXPECT_TRUE(gap_in(broken)) << "node " << static_cast<int>(place.id);
  }
  EXPECT_GT(altered, 10);
}

TEST(Verifier, GivesUpWhenToldTo) {
  const Proof proof = solved({{6, 5}, Rule::kFourInARow}).proof.value();
  const Verification result =
      verify(proof.start, proof.strategies.front(), [](std::uint64_t) { return false; });
  EXPECT_EQ(result.gap.value().cause, Cause::kInterrupted);
}

DOLMEN_FOR_EVERY_GAME(VerifierProperty);

// A proof of one position is a likely forgery for another that differs in a stone or the turn.
TEST_P(VerifierProperty, AcceptsOnlyWhatMinimaxConfirms) {
  int accepted = 0;
  int rejected = 0;
  EXPECT_TRUE(rc::check([&] {
    Proof proof = solved(random_endgame(rule(), random_between(4, 8)), 1'000'000).proof.value();
    Position& position = proof.start;
    const Point point = random_empty_point(position);
    position.set(point, stone_of(kColours[random_between(0, 1)]));
    const std::vector<Point> all = position.size().points();
    position.set(all[random_between(0, position.size().area() - 1)], Cell::kEmpty);
    RC_LOG() << position;
    Strategy& strategy = proof.strategies.front();
    if (random_between(0, 3) == 0) strategy.goal = Goal::kWin;

    const bool is_rejected = gap_in(proof).has_value();
    ++(is_rejected ? rejected : accepted);
    RC_ASSERT(is_rejected || proof.claim() == oracle::value_of(position));
  }));
  EXPECT_GT(accepted, 0);
  EXPECT_GT(rejected, 0);
}

}  // namespace
}  // namespace dolmen::gomoku
