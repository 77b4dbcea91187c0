#pragma once

#include <cstdint>

namespace dolmen {

enum class ExitCode : std::uint8_t { kDone = 0, kFailed = 1, kWrongUsage = 2 };

}  // namespace dolmen
