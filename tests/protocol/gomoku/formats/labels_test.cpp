#include "protocol/gomoku/formats/labels.h"

#include <string>

#include "gmock/gmock.h"
#include "protocol/io/files.h"

namespace dolmen::gomoku {
namespace {

LabelledGame small_labelled_game() {
  LabelledGameBuilder builder({Rule::kRenju, {9, 7}, 0xfedc'ba98, 3});
  builder.add(std::vector<Point>{{4, 3}, {8, 6}}, Chance(40'000),
              {{{5, 3}, Chance(50'000)}, {{3, 3}, Chance(10'000)}});
  builder.add(std::vector<Point>{{4, 3}, {0, 0}}, Chance::nearest_to(1), {});
  return builder.game();
}

TEST(LabelFile, OfVersion1StillOpens) {
  const auto bytes = read_file(DOLMEN_TESTS_DIR "/protocol/gomoku/formats/v1.labels", 1000);
  EXPECT_TRUE(decode_labels(bytes.value()).value().games == std::vector{small_labelled_game()});
}

TEST(LabelFile, IsRecognisedAndReadPastAnyChangedByte) {
  const std::string good = encode_game(small_labelled_game());
  for (std::size_t place = 0; place < good.size(); ++place) {
    std::string bytes = good + good;
    bytes[place] ^= 1;
    EXPECT_TRUE(looks_like_labels(bytes)) << place;
    EXPECT_TRUE(decode_labels(bytes).value().games == std::vector{small_labelled_game()}) << place;
  }
  EXPECT_FALSE(looks_like_labels("DSP"));
}

TEST(LabelFile, RefusesMovesThatCannotBePlayed) {
  const auto refusal_with = [](const Label& label) {
    LabelledGame game = small_labelled_game();
    game.labels.push_back(label);
    return std::string(decode_labels(encode_game(game)).status().message());
  };
  EXPECT_EQ(refusal_with({.taken_back = 2, .played = {{4, 3}}}), "");
  EXPECT_THAT(refusal_with({.taken_back = 3}), testing::HasSubstr("label 3: it takes back more"));
  EXPECT_THAT(refusal_with({.played = {{9, 0}}}), testing::HasSubstr("not on an empty point"));
  EXPECT_THAT(refusal_with({.moves = {{{0, 0}}}}), testing::HasSubstr("not on an empty point"));
}

TEST(LabelFile, LeavesOutWhatARecordCannotHold) {
  const BoardSize size = {kMaxSide, kMaxSide};
  const std::vector<Point> points = size.points();
  LabelledGameBuilder builder({.size = size});
  builder.add(points, Chance(), {});
  EXPECT_TRUE(builder.game().labels.empty());
  for (int first = 0; first < 400; ++first) {
    builder.add(std::span(points).subspan(first, 200), Chance(), {});
  }
  EXPECT_EQ(builder.game().labels.size(), 80);
  EXPECT_TRUE(decode_labels(encode_game(builder.game())).value().games.at(0) == builder.game());
}

}  // namespace
}  // namespace dolmen::gomoku
