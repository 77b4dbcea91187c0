#include "protocol/io/files.h"

#include <string>
#include <vector>

#include "gmock/gmock.h"
#include "tests/support/scratch_folder.h"

namespace dolmen {
namespace {

using testing::HasSubstr;

TEST(Files, AreReplacedWholeAndLeaveNothingBehind) {
  const test::ScratchFolder folder;
  EXPECT_TRUE(check_output(folder / "a", false).ok());
  EXPECT_TRUE(write_file(folder / "a", "first").ok());
  EXPECT_TRUE(write_file(folder / "a", "second").ok());
  EXPECT_EQ(read_text_file(folder / "a", 100).value(), "second");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, KeepTheirPermissions) {
  namespace fs = std::filesystem;
  const test::ScratchFolder folder;
  const FileName file = folder / "a";
  ASSERT_TRUE(write_file(file, "first").ok());
  for (const fs::perms permissions : {fs::perms::owner_read, fs::perms::all}) {
    fs::permissions(file.path(), permissions);
    EXPECT_TRUE(write_file(file, "second").ok());
    EXPECT_EQ(fs::status(file.path()).permissions(), permissions);
  }
}

TEST(Files, AnOutputIsNeverAnInputAndReplacesNothingUnasked) {
  const test::ScratchFolder folder;
  const std::vector<FileName> inputs = {folder / "input"};
  ASSERT_TRUE(write_file(inputs[0], "games").ok());
  std::filesystem::create_symlink(inputs[0].path(), FileName(folder / "link").path());
  for (const char* name : {"input", "./input", "link"}) {
    EXPECT_THAT(std::string(check_output(folder / name, true, inputs).message()),
                HasSubstr("also an input"));
    EXPECT_THAT(std::string(check_output(folder / name, false).message()),
                HasSubstr("--overwrite"));
    EXPECT_TRUE(check_output(folder / name, true).ok());
  }
}

TEST(Files, ErrorsNameTheFileAndTheCause) {
  const test::ScratchFolder folder;
  const auto text = [](const absl::Status& status) { return std::string(status.message()); };
  EXPECT_THAT(text(read_text_file(folder / "b", 100).status()), HasSubstr("b: No such file"));
  EXPECT_THAT(text(read_text_file(folder.path(), 100).status()), HasSubstr("directory"));
  EXPECT_THAT(text(check_output(folder / "b/c", false)), HasSubstr("c: No such file"));
  ASSERT_TRUE(write_file(folder / "big", std::string((1 << 20) + 1, ' ')).ok());
  EXPECT_THAT(text(read_text_file(folder / "big", 1 << 20).status()), HasSubstr("limit is 1 MB"));
}

}  // namespace
}  // namespace dolmen
