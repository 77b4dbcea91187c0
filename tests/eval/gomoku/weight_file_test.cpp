#include "eval/gomoku/weight_file.h"

#include <string>

#include "eval/gomoku/weight_set.h"
#include "gmock/gmock.h"
#include "protocol/gomoku/load_weights.h"

namespace dolmen::gomoku {
namespace {

using testing::HasSubstr;

std::string complaint_about(const std::string& bytes) {
  return std::string(decode_weights(bytes).status().message());
}

TEST(WeightFile, KeepsEveryWeightAndTheRule) {
  for (const Rule rule : kRules) {
    Weights weights = built_in_weights(rule);
    weights.rule = rule;
    weights.list.front() = -32768;
    weights.list.back() = 32767;
    EXPECT_TRUE(decode_weights(encode_weights(weights)).value() == weights);
  }
}

TEST(WeightFile, NamesWhatIsWrong) {
  const std::string good = encode_weights(Weights());
  EXPECT_THAT(complaint_about(""), HasSubstr("not a weight file"));
  EXPECT_THAT(complaint_about(good.substr(0, 999)), HasSubstr("has 999 bytes"));
  EXPECT_THAT(complaint_about(good + "\n"), HasSubstr("damaged"));
  EXPECT_THAT(complaint_about(std::string(good).replace(500, 1, "x")), HasSubstr("checksum"));
  EXPECT_THAT(complaint_about(std::string(good).replace(8, 1, "\x07")), HasSubstr("version 7"));
}

// The file's weights count up from zero, and round again at 1000.
TEST(WeightFile, OfVersion1StillOpens) {
  using namespace weight_layout;
  const Weights weights = load_weights(DOLMEN_TESTS_DIR "/eval/gomoku/v1.weights").value();
  EXPECT_EQ(weights.rule, Rule::kRenju);
  EXPECT_EQ(weights.list[values(Colour::kBlack, Side::kWaiter) + 1], 381);
  EXPECT_EQ(weights.list[tempo(Colour::kBlack, 1, 2)], 778);
  EXPECT_EQ(weights.list[priorities(Colour::kWhite, Pressure::kFourThree, Side::kMover)], 200);
  EXPECT_EQ(weights.list[nearness(Colour::kWhite, Pressure::kOpenThree, Side::kWaiter)], 518);
}

TEST(WeightSet, ReplacesOnlyTheRuleOfAFile) {
  const std::vector<std::string> files(2, DOLMEN_TESTS_DIR "/eval/gomoku/v1.weights");
  const WeightSet set = load_weight_set(std::span(files).first(1)).value();
  EXPECT_TRUE(set.of(Rule::kRenju) == load_weights(files[0]).value());
  EXPECT_EQ(&set.of(Rule::kStandard), &built_in_weights(Rule::kStandard));
  EXPECT_THAT(std::string(load_weight_set(files).status().message()),
              HasSubstr("a second weight file for renju"));
}

}  // namespace
}  // namespace dolmen::gomoku
