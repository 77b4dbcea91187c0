#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace dolmen::platform {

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

}  // namespace dolmen::platform
