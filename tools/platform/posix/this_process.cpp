#include "tools/platform/this_process.h"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace dolmen::platform {

std::vector<std::string> prepare_process(int argc, char** argv) {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // The next file opened would take a closed stream's number, and with it the stream's output.
  // Writes to the stand-in fail, as they should.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
  return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

std::size_t read_standard_input(std::span<char> buffer) {
  for (;;) {
    const ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size());
    if (count >= 0) return count;
    if (errno != EINTR) return 0;
  }
}

bool has_standard_input_waiting() {
  int count = 0;
  return ioctl(STDIN_FILENO, FIONREAD, &count) == 0 && count > 0;
}

bool standard_output_is_terminal() { return isatty(STDOUT_FILENO) != 0; }

bool standard_error_is_terminal() { return isatty(STDERR_FILENO) != 0; }

}  // namespace dolmen::platform
