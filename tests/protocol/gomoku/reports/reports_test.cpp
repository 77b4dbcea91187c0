#include <string>

#include "gmock/gmock.h"
#include "protocol/gomoku/formats/load.h"
#include "tests/support/clocks.h"
#include "tools/terminal/gomoku_text.h"

namespace dolmen::gomoku {
namespace {

using testing::HasSubstr;

struct Reports : testing::Test {
  Analysis analysis_of(const std::string& moves, const AnalysisRequest& request) {
    const Position position = GameSource{moves}.load().value().game.position();
    return analyst.analyze(position, request, effort).value();
  }

  // Black's fourth move misses an open four.
  static Record flawed_game() {
    Record game = GameSource{"g8a1h8o1i8a15o15f8"}.load().value();
    game.names = {"</script><b>", "a]b\\ REVIEW_DATA"};
    return game;
  }

  Review review() { return analyst.review(record.game, effort).value(); }

  test::FakeClock clock;
  Analyst analyst{clock};
  Effort effort = {.nodes = 2000, .table_bytes = 1 << 20};
  Record record = flawed_game();
};

TEST_F(Reports, AnAnalysisShowsWhatRefutesAMove) {
  const Analysis analysis = analysis_of("g8a1h8o1i8", {.move = Point(0, 14)});
  EXPECT_THAT(text_of_depth(analysis, Origin::kTop), testing::ContainsRegex("^Depth .*  3\\. "));
  const std::string text = text_of(analysis, Origin::kTop);
  EXPECT_THAT(text, HasSubstr("a15: loss in 4"));
  EXPECT_THAT(text, testing::ContainsRegex("It is refuted by [fj]8 [a-z][0-9]+ [efjk]8\\."));
  EXPECT_EQ(json_of(analysis, Origin::kBottom)["move"]["move"], "a1");
  EXPECT_EQ(json_of(analysis, Origin::kTop)["move"]["refutation"].size(), 3);
}

TEST_F(Reports, TheHeatMapSumsToOneAndFavoursTheBlocks) {
  const Json report = json_of(analysis_of("g8h9h8i9i8", {.wants_heat_map = true}), Origin::kTop);
  EXPECT_EQ(report["to_move"], "white");
  EXPECT_EQ(report["lines"].size(), 3);
  double sum = 0;
  for (const Json& point : report["heatmap"]) sum += point["weight"].get<double>();
  EXPECT_NEAR(sum, 1, 0.01);
  EXPECT_THAT(report["heatmap"][0]["move"].get<std::string>(), testing::AnyOf("f8", "j8"));
}

TEST_F(Reports, AReviewCountsTheMissedWin) {
  const Review reviewed = review();
  const Json report = json_of(record, reviewed, Origin::kTop);
  EXPECT_EQ(report["moves"][6]["flaw"], "missed win");
  EXPECT_EQ(report["moves"][6]["best"]["eval"], "+M3");
  EXPECT_GE(report["black"]["missed_wins"], 1);
  EXPECT_THAT(review_as_text(record, reviewed, Origin::kTop),
              testing::ContainsRegex("7  Black  o15 .*win in 3 +missed win; better is [fj]8"));
}

TEST_F(Reports, AnAnnotatedGameKeepsItsMovesAndNames) {
  const std::string text = review_as_sgf(record, review(), Origin::kTop);
  EXPECT_THAT(text, HasSubstr("(;B[oo]BM[2]"));
  const Record copy = read_records(text, "review.sgf", {}).value().front();
  EXPECT_EQ(copy.game, record.game);
  EXPECT_EQ(copy.names, record.names);
}

TEST_F(Reports, ThePageKeepsNamesAsTextAndNeedsNoOtherFile) {
  const std::string page = review_as_html(record, review(), Origin::kTop);
  EXPECT_THAT(page, HasSubstr(R"("name":"\u003c/script>\u003cb>")"));
  EXPECT_THAT(page, HasSubstr(R"("name":"a]b\\ REVIEW_DATA")"));
  for (const char* leak : {"</script><b>", "innerHTML", " src=", "<link", "@import"}) {
    EXPECT_THAT(page, testing::Not(HasSubstr(leak)));
  }
}

}  // namespace
}  // namespace dolmen::gomoku
