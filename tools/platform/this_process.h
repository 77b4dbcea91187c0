#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <iostream>
#include <new>
#include <span>
#include <string>
#include <vector>

namespace dolmen {

namespace platform {

// Call first in `main`. Afterwards the standard streams carry bytes unchanged, and a closed pipe
// or a file at its size limit fails the write and not the process.
// Returns the arguments after the program's name, in UTF-8.
std::vector<std::string> prepare_process(int argc, char** argv);

// Waits for some standard input. Returns 0 at its end. It holds no lock that exit would wait for.
std::size_t read_standard_input(std::span<char> buffer);
bool has_standard_input_waiting();

// One that understands the escape codes of a VT100.
bool standard_output_is_terminal();
bool standard_error_is_terminal();

}  // namespace platform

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
