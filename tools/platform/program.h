#pragma once

#include <cstdint>
#include <exception>
#include <iostream>
#include <new>
#include <string>
#include <vector>

#include "tools/platform/this_process.h"

namespace dolmen {

enum class ExitCode : std::uint8_t { kDone = 0, kFailed = 1, kWrongUsage = 2 };

// The `main` of both programs. What the system refuses ends in a line on stderr.
inline int run_program(const char* name, int argc, char** argv,
                       ExitCode (*run)(const std::vector<std::string>& arguments)) {
  const auto fail = [name](const char* cause) {
    std::cerr << name << ": " << cause << '\n';
    return static_cast<int>(ExitCode::kFailed);
  };
  try {
    const ExitCode code = run(platform::prepare_process(argc, argv));
    return std::cout.flush() ? static_cast<int>(code) : fail("cannot write to standard output");
  } catch (const std::bad_alloc&) {
    return fail("out of memory");
  } catch (const std::exception& error) {
    return fail(error.what());
  }
}

}  // namespace dolmen
