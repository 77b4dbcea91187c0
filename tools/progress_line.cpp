#include "tools/progress_line.h"

#include <unistd.h>

#include <iostream>

namespace dolmen {

ProgressLine::ProgressLine() : is_terminal_(isatty(STDERR_FILENO) != 0) {}

void ProgressLine::show(absl::string_view text) const {
  if (is_terminal_) std::cerr << '\r' << text << "\x1b[K" << std::flush;
}

}  // namespace dolmen
