#include "tools/terminal/progress.h"

#include <atomic>
#include <csignal>
#include <iostream>

#include "tools/platform/this_process.h"

namespace dolmen {
namespace {

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a signal can reach no other.
std::atomic<bool> was_signalled = false;

}  // namespace

void catch_interruptions() {
  for (const int signal : {SIGINT, SIGTERM}) {
    std::signal(signal, [](int /*signal*/) { was_signalled = true; });
  }
}

bool was_interrupted() { return was_signalled; }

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
