#include "protocol/io/line_reader.h"

#include <sstream>
#include <string>
#include <vector>

#include "gmock/gmock.h"

namespace dolmen {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;

std::vector<std::string> lines_of(const std::string& text) {
  std::stringbuf input(text);
  LineReader reader(input);
  std::vector<std::string> lines;
  while (const auto line = reader.next()) {
    lines.push_back(line->is_too_long ? "(long)" : line->text);
  }
  return lines;
}

TEST(LineReader, ReadsEveryWayOfSavingAlike) {
  for (const std::string& text : {
           "A 1\nB\n"s,
           "A 1\r\nB\r\n"s,
           "A 1\rB\r"s,
           "A 1\nB"s,
           "\n\n  A 1\t\n \r\n\tB \n\n"s,
           "\357\273\277A 1\n\357\273\277B\n"s,
           "A\302\2401\302\240\nB\n\032"s,
       }) {
    EXPECT_THAT(lines_of(text), ElementsAre("A 1", "B")) << testing::PrintToString(text);
  }
}

TEST(OtherEncodings, TheLineReaderKnowsUtf16ByItsMark) {
  EXPECT_THAT(lines_of("\377\376A\0 \0001\0\r\0\n\0B\0"s), ElementsAre("A 1", "B"));
  EXPECT_THAT(lines_of("\376\377\0A\0 \0001\0\n\0B"s), ElementsAre("A 1", "B"));
  EXPECT_THAT(lines_of("\377\376\075\330\256\334\n\1"s), ElementsAre("💮Ċ"));
  EXPECT_THAT(lines_of("\377\376\351\0\314\263"s), ElementsAre("\303\251\353\217\214"));
}

TEST(LineReader, EmptyInputHasNoLines) { EXPECT_THAT(lines_of(""), ElementsAre()); }

TEST(LineReader, RefusesALongLineOnceAndGoesOn) {
  const std::string longest(kMaxLineBytes, 'x');
  EXPECT_THAT(lines_of(longest + "\nB"), ElementsAre(longest, "B"));
  EXPECT_THAT(lines_of(longest + longest + longest + "\nB"), ElementsAre("(long)", "B"));
}

TEST(LineReader, RefusesALongLineWithoutReadingToItsEnd) {
  std::stringbuf input(std::string(10 * kMaxLineBytes, 'x'));
  EXPECT_TRUE(LineReader(input).next().value_or(Line{}).is_too_long);
  EXPECT_GT(input.in_avail(), 8 * kMaxLineBytes);
}

}  // namespace
}  // namespace dolmen
