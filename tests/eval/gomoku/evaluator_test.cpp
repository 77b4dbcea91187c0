#include "eval/gomoku/evaluator.h"

#include <vector>

#include "eval/gomoku/tables/combination.h"
#include "eval/gomoku/weights.h"
#include "gtest/gtest.h"
#include "rapidcheck.h"
#include "tests/support/positions.h"

namespace dolmen::gomoku {
namespace {

Score evaluate(const Position& position, const Weights& weights) {
  const Board board(position);
  return Evaluator(weights, board).evaluate(board);
}

// Inside a property: the tables or the net.
const Weights& either_weights(Rule rule) {
  return built_in_weights(*rc::gen::element(WeightKind::kTables, WeightKind::kNet), rule);
}

Score for_black(std::string_view row, const Weights& weights) {
  return -evaluate(diagram(Rule::kFreestyle, Colour::kWhite, {"", "", "", "", "", "", "", row}),
                   weights);
}

// A quarter turn. With a reflection it generates all eight symmetries.
Position transformed(const Position& position, bool turn) {
  const auto [width, height] = position.size();
  Position result({height, width}, position.rule());
  for (const Point p : position.size().points()) {
    result.set({turn ? height - 1 - p.y() : p.y(), p.x()}, position.at(p));
  }
  result.set_to_move(position.to_move());
  return result;
}

// On other boards, the net's tiles lie differently at opposite edges.
Position on_whole_tiles(const Position& position) {
  const auto [columns, rows] = net::TileGrid::of(position.size());
  Position result({columns * net::kTileSide, rows * net::kTileSide}, position.rule());
  for (const Point p : position.size().points()) result.set(p, position.at(p));
  result.set_to_move(position.to_move());
  return result;
}

DOLMEN_FOR_EVERY_RULE(EvaluatorProperty);

TEST_P(EvaluatorProperty, LazyUpdatesMatchASumFromScratch) {
  EXPECT_TRUE(rc::check([] {
    const Weights& weights = either_weights(rule());
    std::vector<Position> line = {random_position(rule(), Upto::kFours, 12)};
    Board board(line.back());
    Evaluator evaluator(weights, board);
    for (int step = 0; step < 30; ++step) {
      const int action = *rc::gen::element(0, 0, 1, 2);
      if (action == 0 && line.back().empty_count() > 0) {
        const Point move = random_empty_point(line.back());
        board.play(move);
        evaluator.push(board);
        line.push_back(line.back().after(move));
      } else if (action == 1 && line.size() > 1) {
        evaluator.pop();
        board.undo();
        line.pop_back();
      } else {
        RC_ASSERT(evaluator.evaluate(board) == evaluate(line.back(), weights));
      }
    }
  }));
}

TEST_P(EvaluatorProperty, IsTheSameUnderEverySymmetry) {
  EXPECT_TRUE(rc::check([] {
    const Weights& weights = either_weights(rule());
    const Position position = std::holds_alternative<Tables>(weights)
                                  ? random_position(rule(), Upto::kFours)
                                  : on_whole_tiles(random_position(rule(), Upto::kFours, 24));
    RC_ASSERT(evaluate(transformed(position, true), weights) == evaluate(position, weights));
    RC_ASSERT(evaluate(transformed(position, false), weights) == evaluate(position, weights));
  }));
}

TEST(Evaluator, PrefersRowsThatAreLongerAndHaveRoom) {
  for (const WeightKind kind : {WeightKind::kTables, WeightKind::kNet}) {
    const Weights& weights = built_in_weights(kind, Rule::kFreestyle);
    EXPECT_GT(for_black("......xxx", weights), for_black("......xx", weights));
    EXPECT_GT(for_black("......xx", weights), for_black("......x", weights));
    EXPECT_GT(for_black("......x", weights), for_black("x", weights));
    EXPECT_GT(for_black("o....x.xx....o", weights), for_black("....ox.xxo", weights));
  }
}

TEST(Score, OrdersWinsBySpeedAndLossesByLength) {
  EXPECT_GT(Score::win_in(3), Score::win_in(5));
  EXPECT_GT(Score::win_in(kMaxPoints), Score::estimate(1'000'000));
  EXPECT_GT(Score::loss_in(6), Score::loss_in(4));
  EXPECT_FALSE(Score::estimate(-1'000'000).is_decided());
  EXPECT_EQ(Score::win_in(7).seen_from_later(2), Score::win_in(5));
  EXPECT_EQ(Score::loss_in(4).seen_from_later(-2), Score::loss_in(6));
  EXPECT_EQ(Score(40).seen_from_later(2), Score(40));
}

TEST(Combinations, AreNumberedDenselyWhateverTheOrderOfShapes) {
  int index = 0;
  for (const auto [a, b, c, d] : Combination::all()) {
    EXPECT_EQ(Combination({a, b, c, d}).index(), index);
    EXPECT_EQ(Combination({c, a, d, b}).index(), index);
    ++index;
  }
  EXPECT_EQ(index, Combination::kCount);
}

}  // namespace
}  // namespace dolmen::gomoku
