#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <utility>
#include <vector>

#include "gtest/gtest.h"
#include "protocol/gomoku/formats/labels.h"
#include "tests/support/positions.h"
#include "tools/training/teacher/arena.h"
#include "tools/training/teacher/survey.h"

namespace dolmen::gomoku::teacher {
namespace {

constexpr BoardSize kSmall = {9, 9};
constexpr std::size_t kSmallArea = kSmall.area();
constexpr std::size_t kQuestionBytes = kSmallArea * kPointBytes;
constexpr std::size_t kAnswerFloats = Answer::floats_for(kSmall);

// A stored teacher has learned these numbers.
TEST(TeachersQuestion, ShowsShapesThreatsAndFoulsFromTheMoversSide) {
  const Board board(diagram(Rule::kRenju, Colour::kWhite,
                            {"", "", "", ".....x", ".....x", "...xx", "", "", "o"}));
  std::vector<std::uint8_t> bytes(static_cast<std::size_t>(board.size().area()) * kPointBytes);
  write_question(board, bytes);
  const auto at = [&](Point point) {
    const auto first =
        bytes.begin() + (std::ptrdiff_t{kPointBytes} * place_in_question(point, board.size()));
    return std::vector<int>(first, first + kPointBytes);
  };
  EXPECT_EQ(at({0, 8}), (std::vector{0, 0, 0, 0, 1, 0x30}));
  EXPECT_EQ(at({5, 4}), (std::vector{0, 0, 0, 0, 2, 0x30}));
  EXPECT_EQ(at({5, 5}), (std::vector{0x91, 0x91, 0x22, 0x22, 0x40, 0x39}));
}

TEST(GumbelSearch, PrefersTheMoveWhoseLinesAreWorthMost) {
  constexpr Point kLikely(4, 4);
  constexpr Point kGood(2, 2);
  Board board(Position(kSmall, Rule::kFreestyle));
  board.play({0, 0});
  std::vector<float> floats(kAnswerFloats);
  floats[place_in_question(kLikely, kSmall)] = 3;
  floats[place_in_question(kGood, kSmall)] = 2;

  GumbelSearch search(board, {floats, kSmall}, {.simulations = 24, .rivals = 4}, nullptr);
  int questions = 0;
  for (; search.find_question(); ++questions) {
    const bool is_good_line = board.previous_move(board.ply() - 1) == kGood;
    floats.back() = is_good_line ? -0.6F * sign_of(board.to_move()) : 0;
    search.hear({floats, kSmall});
  }
  const GumbelSearch::Outcome outcome = search.outcome();
  EXPECT_EQ(questions, 24);
  EXPECT_EQ(board.ply(), 1);
  EXPECT_EQ(outcome.move, kGood);
  EXPECT_NEAR(outcome.value, -0.6, 0.1);
  double total = 0;
  for (const auto& move : outcome.policy) total += std::exp(move.log_chance);
  EXPECT_NEAR(total, 1, 1e-4);
}

TEST(TeacherGame, AsksNothingThatThisSearchOrTheLastHasAsked) {
  const SteadyClock clock;
  Searcher engine(clock, {.table_bytes = 1 << 20});
  TeacherGame game(engine, kSmall, Rule::kFreestyle, 1, {.simulations = 24, .engine_nodes = 1});
  const std::vector<float> indifferent(kAnswerFloats);
  std::set<Hash> asked;
  Colour thinker = game.thinker();
  for (int searches_done = 0; searches_done < 2; game.hear({indifferent, kSmall})) {
    ASSERT_TRUE(game.find_question(engine));
    searches_done += std::exchange(thinker, game.thinker()) != game.thinker() ? 1 : 0;
    EXPECT_TRUE(asked.insert(game.board().hash()).second);
  }
  EXPECT_GT(asked.size(), 24);
}

struct SmallArena {
  static constexpr int kTables = 8;

  // A keen teacher likes points with good shapes for either side. The other dislikes them.
  void step(Style style, bool is_champion_keen) {
    arena.step(style, {answers, questions, is_challengers});
    for (std::size_t table = 0; table < kTables; ++table) {
      for (std::size_t point = 0; point < kSmallArea; ++point) {
        const auto lines =
            std::span(questions).subspan(((table * kSmallArea) + point) * kPointBytes, 4);
        int shapes = 0;
        for (const int line : lines) shapes += (line & 15) + (line >> 4);
        answers[(table * kAnswerFloats) + point] =
            static_cast<float>(is_challengers[table] || is_champion_keen ? shapes : -shapes);
      }
    }
  }

  Arena arena{kSmall, kTables, 2, 1};
  std::vector<float> answers = std::vector<float>(kTables * kAnswerFloats);
  std::vector<std::uint8_t> questions = std::vector<std::uint8_t>(kTables * kQuestionBytes);
  std::array<bool, kTables> is_challengers{};
};

TEST(Arena, LetsTheBetterTeacherWinAContestOfOneGameATable) {
  SmallArena small;
  const Style style = {.simulations = 2, .is_contest = true};
  while (small.arena.tally().games < SmallArena::kTables) small.step(style, false);
  for (int i = 0; i < 100; ++i) small.step(style, false);
  EXPECT_EQ(small.arena.tally().games, SmallArena::kTables);
  EXPECT_GE(small.arena.tally().wins, 6);
  EXPECT_TRUE(small.arena.take_examples(100).empty());
}

TEST(Arena, YieldsExamplesWhosePolicyCoversTheAllowedMoves) {
  for (const int simulations : {0, 4}) {
    SmallArena small;
    while (small.arena.tally().games < 3) small.step({simulations, 100}, true);
    const std::vector<Example> examples = small.arena.take_examples(10);
    ASSERT_EQ(examples.size(), 10);
    for (const Example& example : examples) {
      double total = 0;
      for (std::size_t point = 0; point < kSmallArea; ++point) {
        const bool is_allowed = (example.question[(point * kPointBytes) + 5] & 1) != 0;
        EXPECT_EQ(example.policy[point] != Example::kNotAllowed, is_allowed);
        total += std::exp(static_cast<float>(example.policy[point]) / Example::kCodesPerLogit);
      }
      EXPECT_NEAR(total, 1, 0.05);
      EXPECT_LE(std::abs(example.value), 1);
    }
  }
}

TEST(Survey, GivesEachPositionTheAnswerToItsOwnQuestion) {
  const Survey survey({.size = kSmall, .nodes = 100, .seed = 7},
                      built_in_weights(WeightKind::kNet, Rule::kFreestyle), 5, 2, 2);
  std::vector<std::uint8_t> questions(survey.positions() * kQuestionBytes);
  survey.write_questions(questions);
  // The value tells how many stones the question shows.
  std::vector<float> answers(survey.positions() * kAnswerFloats);
  for (std::size_t point = 0; point < survey.positions() * kSmallArea; ++point) {
    if ((questions[(point * kPointBytes) + 4] & 3) == 0) continue;
    answers[(point / kSmallArea * kAnswerFloats) + kSmallArea] += 0.01F;
  }

  const LabelFile file = decode_labels(survey.labelled_with(answers)).value();
  ASSERT_EQ(file.games.size(), 2);
  EXPECT_EQ(file.games[1].number, 6);
  EXPECT_EQ(file.games[0].labels.size() + file.games[1].labels.size(), survey.positions());
  for (const LabelledGame& game : file.games) {
    int stones = 0;
    for (const Label& label : game.labels) {
      stones += static_cast<int>(label.played.size()) - label.taken_back;
      EXPECT_NEAR(label.value.as_float(), 0.5 + (0.005 * stones), 1e-4);
    }
  }
}

}  // namespace
}  // namespace dolmen::gomoku::teacher
