#include <sstream>
#include <string>

#include "gmock/gmock.h"
#include "protocol/gomoku/formats/game_source.h"
#include "protocol/gomoku/formats/load.h"
#include "protocol/gomoku/formats/svg.h"
#include "protocol/text/json.h"
#include "tests/support/clocks.h"
#include "tools/terminal/analyze.h"
#include "tools/terminal/review_report.h"

namespace dolmen::gomoku {
namespace {

using testing::HasSubstr;

struct Reports : testing::Test {
  std::string analysis_of(const std::string& moves) const {
    std::ostringstream output;
    const absl::Status status = analyze(GameSource{moves}.load().value(), request, clock, output);
    return status.ok() ? output.str() : std::string(status.message());
  }

  // Black's fourth move misses an open four.
  Review review() const {
    Record record = GameSource{"g8a1h8o1i8a15o15f8"}.load().value();
    record.names = {"</script><b>", "a]b\\ REVIEW_DATA"};
    Searcher searcher(clock, {.table_bytes = 1 << 20});
    return {record, review_game(searcher, Position(record.game.size(), record.game.rule()),
                                record.game.moves(), {.nodes = 2000})};
  }

  test::FakeClock clock;
  AnalyzeRequest request = {.effort = {.depth = 4}};
};

TEST_F(Reports, AnAnalysisShowsEachDepthAndWhatRefutesAMove) {
  request.move = "a15";
  const std::string text = analysis_of("g8a1h8o1i8");
  EXPECT_THAT(text, HasSubstr("White to move."));
  EXPECT_THAT(text, testing::ContainsRegex("Depth 1,.*Depth 2,.*Best:.*  3\\. "));
  EXPECT_THAT(text, HasSubstr("a15: loss in 4"));
  EXPECT_THAT(text, testing::ContainsRegex("It is refuted by [fj]8 [a-z][0-9]+ [efjk]8\\."));
  request.move = "h8";
  EXPECT_EQ(analysis_of("h8"), R"(--move: "h8" is occupied)");
}

TEST_F(Reports, TheHeatMapSumsToOneAndFavoursTheBlocks) {
  request.json = request.heatmap = true;
  const Json report = Json::parse(analysis_of("g8h9h8i9i8"));
  EXPECT_EQ(report["to_move"], "white");
  EXPECT_EQ(report["lines"].size(), 3);
  double sum = 0;
  for (const Json& point : report["heatmap"]) sum += point["weight"].get<double>();
  EXPECT_NEAR(sum, 1, 0.01);
  EXPECT_THAT(report["heatmap"][0]["move"].get<std::string>(), testing::AnyOf("f8", "j8"));
}

TEST_F(Reports, AReviewCountsTheMissedWin) {
  const Review reviewed = review();
  const Json report = Json::parse(format_review(reviewed, ReviewFormat::kJson, Origin::kTop));
  EXPECT_EQ(report["moves"][6]["flaw"], "missed win");
  EXPECT_EQ(report["moves"][6]["best"]["eval"], "+M3");
  EXPECT_GE(report["black"]["missed_wins"], 1);
  EXPECT_THAT(format_review(reviewed, ReviewFormat::kText, Origin::kTop),
              testing::ContainsRegex("7  Black  o15 .*win in 3 +missed win; better is [fj]8"));
}

TEST_F(Reports, AnAnnotatedGameKeepsItsMovesAndNames) {
  const Review reviewed = review();
  const std::string text = format_review(reviewed, ReviewFormat::kSgf, Origin::kTop);
  EXPECT_THAT(text, HasSubstr("(;B[oo]BM[2]"));
  const Record copy = read_records(text, "review.sgf", {}).value().front();
  EXPECT_EQ(copy.game.moves(), reviewed.record.game.moves());
  EXPECT_EQ(copy.names, reviewed.record.names);
}

TEST_F(Reports, ThePageKeepsNamesAsTextAndNeedsNoOtherFile) {
  const std::string page = format_review(review(), ReviewFormat::kHtml, Origin::kTop);
  EXPECT_THAT(page, HasSubstr(R"("name":"\u003c/script>\u003cb>")"));
  EXPECT_THAT(page, HasSubstr(R"("name":"a]b\\ REVIEW_DATA")"));
  for (const char* leak : {"</script><b>", "innerHTML", " src=", "<link", "@import"}) {
    EXPECT_THAT(page, testing::Not(HasSubstr(leak)));
  }
}

TEST(GameSource, NamesWhatIsWrongWithAGame) {
  const auto error = [](const GameSource& source) {
    return std::string(source.load_undecided().status().message());
  };
  EXPECT_THAT(error({"a1a2b1b2c1c2d1d2e1"}), HasSubstr("Black has won"));
  EXPECT_EQ(error({.text = "a1a2b1b2c1c2d1d2e1", .moves = 8}), "");
  EXPECT_THAT(error({.text = "h8", .moves = 2}), HasSubstr("only 1 move"));
  EXPECT_THAT(error({"a1", {.size = BoardSize{4, 4}}}), HasSubstr("too small to connect 5"));
  EXPECT_THAT(check_ends_once(GameSource{"a1a2b1b2c1c2d1d2e1e2"}.load().value()).message(),
              HasSubstr("move 9 wins"));
}

}  // namespace
}  // namespace dolmen::gomoku
