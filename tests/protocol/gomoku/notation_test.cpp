#include "protocol/gomoku/notation.h"

#include <chrono>

#include "gmock/gmock.h"
#include "tests/support/positions.h"

namespace dolmen::gomoku {
namespace {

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

TEST(Notation, ReadsSizesAndRules) {
  EXPECT_EQ(parse_size("20").value(), (BoardSize{20, 20}));
  EXPECT_EQ(parse_size("7x6").value(), (BoardSize{7, 6}));
  for (const char* text : {"", "2", "27x15", "15x", "5x5x5"}) {
    EXPECT_FALSE(parse_size(text).ok()) << text;
  }
  EXPECT_EQ(parse_rule("Renju").value(), Rule::kRenju);
  EXPECT_EQ(parse_rule("8").value(), Rule::kCaroOverline);
  EXPECT_FALSE(parse_rule("chess").ok());
}

TEST(Notation, RuleCodesRoundTrip) {
  for (const Rule rule : kRules) EXPECT_EQ(rule_from_code(code_of(rule)).value(), rule);
  EXPECT_FALSE(rule_from_code(3).ok());
}

}  // namespace
}  // namespace dolmen::gomoku
