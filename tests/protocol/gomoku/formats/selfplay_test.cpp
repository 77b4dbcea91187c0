#include "protocol/gomoku/formats/selfplay.h"

#include <string>

#include "engine/bytes.h"
#include "gmock/gmock.h"
#include "protocol/io/files.h"

namespace dolmen::gomoku {
namespace {

SelfplayGame game_number(std::uint32_t number) {
  return {.recipe = {Rule::kCaro, {7, 26}, 5000, 9, 0xfedc'ba98},
          .number = number,
          .opening = {{0, 0}, {6, 25}},
          .moves = {{{3, 4}, Score(-35)}, {{4, 4}, Score::win_in(7)}},
          .winner = Colour::kWhite};
}

std::string refusal_of(const std::string& bytes) {
  return std::string(decode_games(bytes).status().message());
}

std::string resealed(std::string record, std::size_t place, char byte) {
  record[place] = byte;
  record.resize(record.size() - kChecksumBytes);
  append_checksum(record);
  return record;
}

TEST(SelfplayFile, OfVersion1StillOpens) {
  const auto bytes = read_file(DOLMEN_TESTS_DIR "/protocol/gomoku/formats/v1.games", 1000);
  EXPECT_TRUE(decode_games(bytes.value()).value().games == std::vector{game_number(1)});
}

TEST(SelfplayFile, LosesOnlyARecordThatIsTorn) {
  const std::string first = encode_game(game_number(1));
  const std::string last = encode_game(game_number(3));
  for (std::size_t length = 1; length < first.size(); ++length) {
    const std::string torn = encode_game(game_number(2)).substr(0, length);
    EXPECT_EQ(decode_games(torn).value().damage.torn_tail, length);

    const SelfplayFile cut = decode_games(first + torn).value();
    EXPECT_TRUE(cut.games == std::vector{game_number(1)});
    EXPECT_EQ(cut.damage.torn_tail, length);

    const SelfplayFile joined = decode_games(std::string(first).append(torn).append(last)).value();
    EXPECT_TRUE((joined.games == std::vector{game_number(1), game_number(3)}));
    EXPECT_EQ(joined.damage.places, 1);
    EXPECT_EQ(joined.damage.torn_tail, 0);
  }
}

TEST(SelfplayFile, NoticesEveryChangedByte) {
  const std::string good = encode_game(game_number(1));
  for (std::size_t place = 0; place < good.size(); ++place) {
    std::string bytes = good + good;
    bytes[place] ^= 1;
    EXPECT_TRUE(decode_games(bytes).value().games == std::vector{game_number(1)}) << place;
  }
}

TEST(SelfplayFile, NamesWhatIsWrong) {
  const std::string good = encode_game(game_number(1));
  EXPECT_THAT(refusal_of("(;GM[4])"), testing::HasSubstr("not a self-play file"));
  EXPECT_THAT(refusal_of(good + resealed(good, 3, 2)),
              testing::HasSubstr("game 2: it is of version 2"));
  EXPECT_THAT(refusal_of(resealed(good, 7, 27)), testing::HasSubstr("size"));
  EXPECT_THAT(refusal_of(resealed(good, 27, 7)), testing::HasSubstr("move 1 is not on an empty"));
}

}  // namespace
}  // namespace dolmen::gomoku
