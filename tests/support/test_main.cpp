#include <cstdlib>
#include <string>

#include "gmock/gmock.h"

int main(int argc, char** argv) {
  // Property tests repeat exactly, unless the environment asks for another seed or count.
  static std::string setting = "RC_PARAMS=seed=1 max_success=200 max_discard_ratio=100";
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread exists yet.
  if (std::getenv("RC_PARAMS") == nullptr) putenv(setting.data());
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
}
