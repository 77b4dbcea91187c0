#include "tools/terminal/interruption.h"

#include <atomic>
#include <csignal>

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

}  // namespace dolmen
