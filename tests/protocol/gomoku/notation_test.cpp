#include "protocol/gomoku/notation.h"

#include <chrono>

#include "gmock/gmock.h"
#include "tests/support/positions.h"

namespace dolmen::gomoku {
namespace {

std::string error_in(absl::string_view pos) {
  return std::string(parse_pos(pos, {15, 15}, Rule::kFreestyle).status().message());
}

TEST(Notation, FormatsASearch) {
  const SearchResult result = {.line = {{7, 7}, {8, 8}, {25, 25}},
                               .score = Score::win_in(21),
                               .depth = 17,
                               .longest_line = 32,
                               .nodes = 239'000,
                               .elapsed = std::chrono::milliseconds(500)};
  EXPECT_EQ(format_search(result),
            "depth 17-32 eval +M21 nodes 239000 nps 478000 time 500 pv h8 i9 z26");
}

TEST(Notation, ScoresAlwaysHaveASign) {
  EXPECT_EQ(format_score(Score(0)), "+0");
  EXPECT_EQ(format_score(Score(-35)), "-35");
  EXPECT_EQ(format_score(Score::loss_in(4)), "-M4");
}

TEST(Notation, ReadsAPosString) {
  EXPECT_EQ(parse_pos("h8I9a15", {15, 15}, Rule::kRenju).value(),
            position_with(Rule::kRenju, "7,7 0,14", "8,8"));
  EXPECT_EQ(error_in("h8h8"), "h8 is played twice");
  EXPECT_EQ(error_in("h8p1"), "p1 is off the 15x15 board");
  EXPECT_THAT(error_in("h8h"), testing::HasSubstr("\"h\" is not a move"));
}

TEST(Notation, RuleCodesRoundTrip) {
  for (const Rule rule : kRules) EXPECT_EQ(rule_from_code(code_of(rule)).value(), rule);
  EXPECT_FALSE(rule_from_code(3).ok());
}

}  // namespace
}  // namespace dolmen::gomoku
