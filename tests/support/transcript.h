#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "gtest/gtest.h"
#include "tests/support/dialogue.h"

namespace dolmen::test {

// A transcript is a text file of lines to send ("> START 15") and of regular expressions that the
// replies must match, in order ("< OK"). The line "crlf" ends sent lines as Windows does, and "#"
// starts a comment. "{move}" stands for a point, and "{search}" for the line before a move.
std::vector<std::filesystem::path> transcripts_in(const std::string& folder);

void expect_transcript(const std::filesystem::path& path, const SessionRunner& run);

std::string transcript_test_name(const testing::TestParamInfo<std::filesystem::path>& info);

}  // namespace dolmen::test
