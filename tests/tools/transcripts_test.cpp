// The transcripts through real pipes. DOLMEN_ENGINE may hold another command to run as the engine,
// such as "wine pbrain-dolmen.exe".

#include <cstdlib>
#include <fstream>
#include <string>

#include "absl/strings/str_format.h"
#include "gtest/gtest.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/transcript.h"

namespace dolmen::test {
namespace {

// NOLINTBEGIN(concurrency-mt-unsafe): there is no other thread.
void expect_transcripts_of(const std::string& game) {
  const char* other_engine = std::getenv("DOLMEN_ENGINE");
  const std::string engine = other_engine != nullptr ? other_engine : DOLMEN_BUILT_ENGINE;
  const ScratchFolder folder;
  const auto run = [&](const auto& input, std::ostream& output, const Clock& /*clock*/) {
    std::ofstream(folder / "in") << input->rdbuf();
    // A pipeline's own status is only that of its last command.
    const std::string command = absl::StrFormat(
        "cat '%s' | { %s --game=%s; echo $? >'%s'; } | cat >'%s'", (folder / "in").string(), engine,
        game, (folder / "status").string(), (folder / "out").string());
    // NOLINTNEXTLINE(bugprone-command-processor): the shell makes the pipes that are under test.
    ASSERT_EQ(std::system(command.c_str()), 0);
    int exit_status = -1;
    std::ifstream(folder / "status") >> exit_status;
    EXPECT_EQ(exit_status, 0);
    output << std::ifstream(folder / "out").rdbuf();
  };
  for (const auto& path : transcripts_in("protocol/" + game + "/transcripts")) {
    SCOPED_TRACE(path);
    expect_transcript(path, run);
  }
}
// NOLINTEND(concurrency-mt-unsafe)

TEST(PipedTranscripts, OfGomoku) { expect_transcripts_of("gomoku"); }
TEST(PipedTranscripts, OfBulls) { expect_transcripts_of("bulls"); }

}  // namespace
}  // namespace dolmen::test
