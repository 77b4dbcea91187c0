#include <cstdlib>

#include "gmock/gmock.h"

int main(int argc, char** argv) {
  // Property tests repeat exactly, unless the environment asks for another seed or count.
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread exists yet.
  setenv("RC_PARAMS", "seed=1 max_success=200 max_discard_ratio=100", /*overwrite=*/0);
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
}
