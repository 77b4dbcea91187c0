
#include <string>

#include "engine/bytes.h"
#include "eval/gomoku/weights.h"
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
    Tables weights = std::get<Tables>(built_in_weights(WeightKind::kTables, rule));
    weights.rule = rule;
    weights.list.front() = -32768;
    weights.list.back() = 32767;
    EXPECT_TRUE(decode_weights(encode_weights(weights)).value() == Weights(weights));
    EXPECT_TRUE(decode_weights(encode_weights(built_in_weights(WeightKind::kNet, rule))).value() ==
                built_in_weights(WeightKind::kNet, rule));
  }
}

TEST(WeightFile, NamesWhatIsWrong) {
  EXPECT_THAT(complaint_about(""), HasSubstr("not a weight file"));
  for (const std::string& good :
       {encode_weights(Tables()), encode_weights(PlainNet()), encode_weights(Net())}) {
    EXPECT_THAT(complaint_about(good.substr(0, 999)), HasSubstr("has 999 bytes"));
    EXPECT_THAT(complaint_about(good + "\n"), HasSubstr("damaged"));
    EXPECT_THAT(complaint_about(std::string(good).replace(500, 1, "x")), HasSubstr("checksum"));
    EXPECT_THAT(complaint_about(std::string(good).replace(8, 1, "\x07")), HasSubstr("version 7"));
  }
}

TEST(WeightFile, RefusesANetThatDoesNotFit) {
  const auto complaint_with = [](std::size_t place, char byte) {
    std::string bytes = encode_weights(Net());
    bytes.resize(bytes.size() - kChecksumBytes);
    bytes[place] = byte;
    append_checksum(bytes);
    return complaint_about(bytes);
  };
  EXPECT_THAT(complaint_with(12, 32), HasSubstr("a net of shape 14762x32x328"));
  EXPECT_THAT(complaint_with(17, 0x20), HasSubstr("out of range"));
}

// The file's weights count up from zero, and round again at 1000.
TEST(WeightFile, OfVersion1StillOpens) {
  using namespace table_layout;
  const auto weights =
      std::get<Tables>(load_weights(DOLMEN_TESTS_DIR "/eval/gomoku/v1.weights").value());
  EXPECT_EQ(weights.rule, Rule::kRenju);
  EXPECT_EQ(weights.list[values(Colour::kBlack, Side::kWaiter) + 1], 381);
  EXPECT_EQ(weights.list[tempo(Colour::kBlack, {1, 2})], 778);
  EXPECT_EQ(weights.list[priorities(Colour::kWhite, Pressure::kFourThree, Side::kMover)], 200);
  EXPECT_EQ(weights.list[nearness(Colour::kWhite, Pressure::kOpenThree, Side::kWaiter)], 518);
}

// Its weights count in the same way.
TEST(WeightFile, WithANetOfVersion1StillOpens) {
  using namespace net;
  const auto net = std::get<PlainNet>(load_weights(DOLMEN_TESTS_DIR "/eval/gomoku/v1.net").value());
  EXPECT_EQ(net.rule, Rule::kRenju);
  // The third stored row has a wall behind the point, and a black stone and a wall in front.
  const LineBits walls = ~LineBits{0};
  EXPECT_EQ(net.rows[row_of(with_cell(walls, 5, Cell::kBlack), 0)][1], 33);
  EXPECT_EQ(net.rows[row_of(with_cell(walls, 3, Cell::kWhite), 0)][PlainShape::kViewChannels + 1],
            33);
  EXPECT_EQ(net.heads[Colour::kBlack].value[0][1], 265);
  EXPECT_EQ(net.heads[Colour::kWhite].query_bias[0][2], 994);
  EXPECT_EQ(net.heads[Colour::kWhite].traits[vector_of(Trait::kWaitersNearness, 2)][0], 440);
}

TEST(WeightFile, WithANetOfVersion2StillOpens) {
  const auto net = std::get<Net>(load_weights(DOLMEN_TESTS_DIR "/eval/gomoku/v2.net").value());
  EXPECT_EQ(net.rule, Rule::kRenju);
  EXPECT_EQ(net.tile_layer[0][1], 193);
  EXPECT_EQ(net.heads[Colour::kBlack].value[0][1], 777);
  EXPECT_EQ(net.heads[Colour::kBlack].look_ahead.context_bias[1][1], 425);
  EXPECT_EQ(net.heads[Colour::kWhite].regions.thresholds.back().back(), 695);
}

TEST(WeightSet, ReplacesOnlyTheRuleOfAFile) {
  const std::vector<std::string> files(2, DOLMEN_TESTS_DIR "/eval/gomoku/v1.weights");
  WeightSet set = load_weight_set(std::span(files).first(1)).value();
  EXPECT_TRUE(set.of(Rule::kRenju) == load_weights(files[0]).value());
  EXPECT_EQ(&set.of(Rule::kStandard), &built_in_weights(WeightKind::kNet, Rule::kStandard));
  set.drop_nets();
  EXPECT_TRUE(set.of(Rule::kRenju) == load_weights(files[0]).value());
  EXPECT_EQ(&set.of(Rule::kStandard), &built_in_weights(WeightKind::kTables, Rule::kStandard));
  EXPECT_THAT(std::string(load_weight_set(files).status().message()),
              HasSubstr("a second weight file for renju"));
}

}  // namespace
}  // namespace dolmen::gomoku
