// libFuzzer's entry. The environment variable DOLMEN_FUZZ_TARGET names the target.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include "tests/fuzz/targets.h"

namespace dolmen::fuzz {
namespace {

const Target& chosen_target() {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing changes the environment.
  const absl::string_view name = absl::NullSafeStringView(std::getenv("DOLMEN_FUZZ_TARGET"));
  const auto target = std::ranges::find(targets(), name, &Target::name);
  if (target == targets().end()) throw std::invalid_argument("DOLMEN_FUZZ_TARGET names no target");
  return *target;
}

}  // namespace
}  // namespace dolmen::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const dolmen::fuzz::Target& target = dolmen::fuzz::chosen_target();
  target.run({reinterpret_cast<const char*>(data), size});
  return 0;
}
