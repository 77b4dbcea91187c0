#include "tests/support/transcript.h"

#include <algorithm>
#include <fstream>
#include <stdexcept>

#include "absl/strings/str_replace.h"
#include "gmock/gmock.h"

namespace dolmen::test {

std::vector<std::filesystem::path> transcripts_in(const std::string& folder) {
  const std::filesystem::directory_iterator entries(std::filesystem::path(DOLMEN_TESTS_DIR) /
                                                    folder);
  std::vector<std::filesystem::path> paths(begin(entries), end(entries));
  if (paths.empty()) throw std::runtime_error("there is no transcript in " + folder);
  std::ranges::sort(paths);
  return paths;
}

void expect_transcript(const std::filesystem::path& path, const SessionRunner& run) {
  std::string script;
  std::string line_end = "\n";
  std::vector<testing::Matcher<std::string>> expected;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with("> ")) {
      script += line.substr(2) + line_end;
    } else if (line.starts_with("< ")) {
      expected.emplace_back(testing::MatchesRegex(absl::StrReplaceAll(
          line.substr(2), {{"{move}", "[0-9]+,[0-9]+"},
                           {"{search}",
                            "MESSAGE depth [0-9]+-[0-9]+ eval [-+]M?[0-9]+ nodes [0-9]+ "
                            "nps [0-9]+ time [0-9]+ pv( [a-z][0-9]+)+"}})));
    } else if (line == "crlf") {
      line_end = "\r\n";
    } else {
      ASSERT_TRUE(line.empty() || line.starts_with("#")) << line;
    }
  }
  ASSERT_FALSE(expected.empty());
  EXPECT_THAT(replies_to(script, run), testing::ElementsAreArray(expected));
}

std::string transcript_test_name(const testing::TestParamInfo<std::filesystem::path>& info) {
  return info.param.stem().string();
}

}  // namespace dolmen::test
