#include <filesystem>
#include <fstream>
#include <sstream>

#include "gtest/gtest.h"
#include "tests/fuzz/targets.h"

namespace dolmen::fuzz {
namespace {

TEST(FuzzCorpus, BreaksNoPromise) {
  const std::filesystem::path corpus = DOLMEN_TESTS_DIR "/fuzz/corpus";
  for (const Target& target : targets()) {
    for (const auto& entry :
         std::filesystem::directory_iterator(corpus / std::string(target.name))) {
      std::ostringstream input;
      input << std::ifstream(entry.path(), std::ios::binary).rdbuf();
      EXPECT_NO_THROW(target.run(input.str())) << entry.path();
    }
  }
}

}  // namespace
}  // namespace dolmen::fuzz
