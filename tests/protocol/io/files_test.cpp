#include "protocol/io/files.h"

#include <string>

#include "gmock/gmock.h"
#include "protocol/text/encoding.h"
#include "tests/support/scratch_folder.h"

namespace dolmen {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

TEST(Encoding, DecodesWhatNotepadSaves) {
  EXPECT_EQ(decoded("\357\273\277é"), "é");
  EXPECT_EQ(decoded("\377\376a\0\351\0\075\330\256\334"s), "aé💮");
  EXPECT_EQ(decoded("\376\377\0a\330\075"s), "a\uFFFD");
}

TEST(Encoding, KnowsBrokenUtf8) {
  EXPECT_TRUE(is_utf8("aé돌💮"));
  for (const char* text : {"\351", "a\200", "\300\257", "\355\240\200", "\364\220\200\200"}) {
    EXPECT_FALSE(is_utf8(text)) << testing::PrintToString(text);
  }
}

TEST(Files, AreReplacedWholeAndLeaveNothingBehind) {
  const test::ScratchFolder folder;
  EXPECT_TRUE(check_writable(folder / "a").ok());
  EXPECT_TRUE(write_file(folder / "a", "first").ok());
  EXPECT_TRUE(write_file(folder / "a", "second").ok());
  EXPECT_EQ(read_text_file(folder / "a", 100).value(), "second");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, ErrorsNameTheFileAndTheCause) {
  const test::ScratchFolder folder;
  const auto text = [](const absl::Status& status) { return std::string(status.message()); };
  EXPECT_THAT(text(read_text_file(folder / "b", 100).status()), HasSubstr("b: No such file"));
  EXPECT_THAT(text(read_text_file(folder.path(), 100).status()), HasSubstr("directory"));
  EXPECT_THAT(text(check_writable(folder / "b/c")), HasSubstr("c: No such file"));
  ASSERT_TRUE(write_file(folder / "big", std::string((1 << 20) + 1, ' ')).ok());
  EXPECT_THAT(text(read_text_file(folder / "big", 1 << 20).status()), HasSubstr("limit is 1 MB"));
}

}  // namespace
}  // namespace dolmen
