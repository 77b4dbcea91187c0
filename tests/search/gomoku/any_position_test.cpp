// Positions that no game of alternating moves reaches: any numbers of stones, either side to move.

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/gomoku/referee.h"
#include "eval/gomoku/evaluator.h"
#include "gtest/gtest.h"
#include "rapidcheck.h"
#include "search/gomoku/core/searcher.h"
#include "tests/support/clocks.h"
#include "tests/support/oracle.h"
#include "tests/support/positions.h"

namespace dolmen::gomoku {
namespace {

constexpr std::array kWeightKinds = {WeightKind::kTables, WeightKind::kNet};

Searcher searcher_with(WeightKind kind, const Clock& clock) {
  WeightSet weights;
  if (kind == WeightKind::kTables) weights.drop_nets();
  return Searcher(clock, {.table_bytes = 1 << 20}, weights);
}

// No five points in a row hold more than three of them.
Position hundred_stones_of(Colour owner, Colour to_move, Rule rule) {
  Position position({15, 15}, rule);
  for (const Point point : position.size().points()) {
    if ((point.x() + (2 * point.y())) % 5 < 3 && position.empty_count() > 125) {
      position.set(point, stone_of(owner));
    }
  }
  position.set_to_move(to_move);
  return position;
}

// The value, and then the priority of each empty point.
std::vector<std::int32_t> judgement_of(const Position& position, const Weights& weights) {
  const Board board(position);
  Evaluator evaluator(weights, board);
  const std::vector<Point> moves = empty_points(position);
  std::vector<std::int32_t> numbers(1 + moves.size(), evaluator.evaluate(board).units());
  evaluator.prioritise(board, pressure_on_mover(board), Care::kLookAhead, moves,
                       std::span(numbers).subspan(1));
  return numbers;
}

void expect_agreement_with_referee(const Board& board, const Position& position) {
  for (const Point point : empty_points(position)) {
    EXPECT_EQ(board.is_legal(point), oracle::is_legal(position, point)) << point << position;
    for (const Colour colour : kColours) {
      EXPECT_EQ(board.points_with(Threat::kFive, colour).contains(point),
                referee::wins(position, point, colour))
          << point << position;
    }
  }
}

// The searcher plays both sides, while a board and an evaluator follow and are checked.
std::optional<Colour> winner_within(int plies, Position position, Searcher& searcher) {
  const Weights& weights = searcher.weights().of(position.rule());
  Board board(position);
  Evaluator evaluator(weights, board);
  for (int ply = 0; ply < plies; ++ply) {
    expect_agreement_with_referee(board, position);
    EXPECT_EQ(evaluator.evaluate(board).units(), judgement_of(position, weights).front());
    const Point move = searcher.search(position, {.nodes = 3000}).move();
    EXPECT_TRUE(oracle::is_legal(position, move)) << move << position;
    if (referee::wins(position, move, position.to_move())) return position.to_move();
    position.play(move);
    board.play(move);
    evaluator.push(board);
  }
  return std::nullopt;
}

DOLMEN_FOR_EVERY_RULE(AnyPosition);

TEST_P(AnyPosition, WhiteCanOpenTheGame) {
  const test::FakeClock clock;
  const Position position = with_colours_swapped(Position({15, 15}, rule()));
  for (const WeightKind kind : kWeightKinds) {
    Searcher searcher = searcher_with(kind, clock);
    EXPECT_EQ(searcher.search(position, {}).move(), Point(7, 7));
    const SearchResult result =
        searcher.search(position, {.depth = 4, .purpose = Purpose::kAnalysis});
    EXPECT_EQ(result.depth, 4);
    EXPECT_FALSE(result.score.is_decided());
    EXPECT_EQ(winner_within(6, position, searcher), std::nullopt);
  }
}

TEST_P(AnyPosition, AHundredStonesBeatNoneWhoeverMoves) {
  const test::FakeClock clock;
  for (const WeightKind kind : kWeightKinds) {
    Searcher searcher = searcher_with(kind, clock);
    for (const Colour owner : kColours) {
      for (const Colour to_move : kColours) {
        const Position position = hundred_stones_of(owner, to_move, rule());
        const Score score =
            searcher.search(position, {.nodes = 200'000, .purpose = Purpose::kProof}).score;
        ASSERT_TRUE(to_move == owner ? score.is_win() : score.is_loss()) << score << position;
        EXPECT_EQ(winner_within(score.plies_to_end(), position, searcher), owner) << position;
      }
    }
  }
}

// Only renju treats the colours differently.
TEST(AnyPositionButRenju, IsJudgedLikeItsTwinInTheOtherColours) {
  EXPECT_TRUE(rc::check([] {
    const Rule rule = *rc::gen::element(Rule::kFreestyle, Rule::kStandard, Rule::kCaro);
    const Weights& weights = built_in_weights(*rc::gen::elementOf(kWeightKinds), rule);
    const Position position =
        *rc::gen::element(random_position(rule, Upto::kFours), Position({15, 15}, rule),
                          hundred_stones_of(Colour::kBlack, *rc::gen::elementOf(kColours), rule));
    RC_ASSERT(judgement_of(with_colours_swapped(position), weights) ==
              judgement_of(position, weights));
  }));
}

}  // namespace
}  // namespace dolmen::gomoku
