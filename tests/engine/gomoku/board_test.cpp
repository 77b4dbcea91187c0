#include "engine/gomoku/board.h"

#include <algorithm>
#include <set>
#include <vector>

#include "engine/gomoku/referee.h"
#include "gtest/gtest.h"
#include "rapidcheck.h"
#include "tests/support/positions.h"

namespace dolmen::gomoku {
namespace {

// Compares with a board built from scratch.
void assert_shows(const Board& board, const Position& position) {
  const Board fresh(position);
  RC_ASSERT(board.hash() == fresh.hash());
  RC_ASSERT(board.to_move() == position.to_move());
  RC_ASSERT(board.stones() == fresh.stones());
  RC_ASSERT(to_vector(board.empty_points()) == empty_points(position));
  for (const Colour colour : kColours) {
    PerThreat<PointSet> expected{};
    RC_ASSERT(std::ranges::all_of(position.size().points(), [&](Point point) {
      expected[fresh.threat(point, colour)].insert(point);
      return board.at(point) == position.at(point) &&
             board.prospect(point, colour) == fresh.prospect(point, colour) &&
             std::ranges::all_of(kDirections, [&](Direction direction) {
               return board.prospect(point, colour).along(direction) ==
                      (position.at(point) == Cell::kEmpty
                           ? threat_in(board.shape(point, colour, direction))
                           : LineThreat::kNone);
             });
    }));
    for (int i = static_cast<int>(kWeakestListedThreat); i < kThreatCount; ++i) {
      const auto threat = static_cast<Threat>(i);
      RC_ASSERT(board.points_with(threat, colour) == expected[threat]);
    }
  }
}

DOLMEN_FOR_EVERY_GAME(BoardProperty);

TEST_P(BoardProperty, KnowsEveryWinningPoint) {
  EXPECT_TRUE(rc::check([] {
    const Position position = random_position(rule(), Upto::kFours);
    const Board board(position);
    for (const Colour colour : kColours) {
      std::vector<Point> wins = empty_points(position);
      std::erase_if(wins, [&](Point point) { return !referee::wins(position, point, colour); });
      RC_ASSERT(to_vector(board.points_with(Threat::kFive, colour)) == wins);
    }
  }));
}

TEST_P(BoardProperty, KnowsEveryForbiddenPoint) {
  int forbidden = 0;
  int cleared_suspects = 0;
  EXPECT_TRUE(rc::check([&] {
    const Position position = random_position(rule(), Upto::kFours, 15);
    const Board board(position);
    for (const Point point : empty_points(position)) {
      const bool expected = referee::is_forbidden(position, point);
      RC_ASSERT(board.is_forbidden(point, Colour::kBlack) == expected);
      if (expected) ++forbidden;
      if (!expected && board.prospect(point, Colour::kBlack).is_suspect()) ++cleared_suspects;
    }
  }));
  EXPECT_EQ(forbidden > 0, rule() == Rule::kRenju);
  EXPECT_EQ(cleared_suspects > 0, rule() == Rule::kRenju);
}

TEST_P(BoardProperty, PlayAndUndoMatchABoardBuiltFromScratch) {
  EXPECT_TRUE(rc::check([] {
    std::vector<Position> line = {random_position(rule(), Upto::kFours)};
    Board board(line.back());
    for (int step = 0; step < 12; ++step) {
      if (line.back().empty_count() > 0 && (line.size() == 1 || *rc::gen::inRange(0, 3) < 2)) {
        const Point move = random_empty_point(line.back());
        RC_ASSERT(board.hash_after(move) == Board(line.back().after(move)).hash());
        board.play(move);
        line.push_back(line.back().after(move));
      } else {
        board.undo();
        line.pop_back();
      }
      assert_shows(board, line.back());
    }
  }));
}

TEST_P(BoardProperty, TheLargestBoardCanBeFilledAndEmptied) {
  const Position empty({kMaxSide, kMaxSide}, rule());
  Board board(empty);
  for (const Point point : empty.size().points()) board.play(point);
  EXPECT_TRUE(board.empty_points().empty());
  while (board.ply() > 0) board.undo();
  EXPECT_NO_THROW(assert_shows(board, empty));
}

TEST(Board, HashTellsRuleSizeAndTurnApart) {
  std::set<Hash> hashes;
  for (const Rule rule : kRules) {
    for (const BoardSize size : {BoardSize{15, 15}, {15, 20}, {20, 15}}) {
      for (const Colour colour : kColours) {
        Position position(size, rule);
        position.set_to_move(colour);
        EXPECT_TRUE(hashes.insert(Board(position).hash()).second);
      }
    }
  }
}

TEST(PointSet, BehavesLikeAnOrderedSet) {
  EXPECT_TRUE(rc::check([] {
    PointSet set;
    std::set<Point> model;
    for (const bool inserts : *rc::gen::arbitrary<std::vector<bool>>()) {
      const Point point(*rc::gen::element(0, 1, 25), *rc::gen::element(0, 7, 25));
      if (inserts) {
        set.insert(point);
        model.insert(point);
      } else {
        set.erase(point);
        model.erase(point);
      }
      RC_ASSERT(std::ranges::equal(set, model));
      RC_ASSERT(set.size() == std::ssize(model));
      RC_ASSERT(set.empty() == model.empty());
    }
  }));
}

}  // namespace
}  // namespace dolmen::gomoku
