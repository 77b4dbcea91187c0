#include "tools/terminal/progress_line.h"

#include <iostream>

#include "tools/platform/this_process.h"

namespace dolmen {

ProgressLine::ProgressLine() : is_terminal_(platform::standard_error_is_terminal()) {}

bool ProgressLine::is_due() {
  constexpr Duration kInterval = std::chrono::milliseconds(200);
  if (!is_terminal_) return false;
  const TimePoint now = SteadyClock().now();
  if (now < next_due_) return false;
  next_due_ = now + kInterval;
  return true;
}

void ProgressLine::show(absl::string_view text) const {
  if (is_terminal_) std::cerr << '\r' << text << "\x1b[K" << std::flush;
}

}  // namespace dolmen
