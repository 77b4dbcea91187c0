#include "tools/match/child_process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <system_error>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"

namespace dolmen {
namespace {

struct Pipe {
  Descriptor reading;
  Descriptor writing;
};

[[noreturn]] void fail(int error, const std::string& what) {
  throw std::system_error(error, std::generic_category(), what);
}

// Other threads start children too, and those must not inherit it.
Pipe make_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail(errno, "cannot make a pipe");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

int wait_for(pid_t process) {
  int status = 0;
  while (waitpid(process, &status, 0) < 0 && errno == EINTR) {
  }
  return status;
}

// Runs after a fork, so it makes system calls only. The pipe closes when the parent is gone.
[[noreturn]] void keep_watch(int pipe) {
  constexpr int kMostDescriptors = 1024;
  constexpr std::size_t kMostGroups = 4096;
  setsid();
  for (int number = 0; number < kMostDescriptors; ++number) {
    if (number != pipe) close(number);
  }
  std::array<pid_t, kMostGroups> groups{};
  for (pid_t message = 0;;) {
    const ssize_t count = read(pipe, &message, sizeof(message));
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) break;
    const auto slot = std::ranges::find(groups, std::max(-message, 0)) - groups.begin();
    if (slot < std::ssize(groups)) groups[slot] = std::max(message, 0);
  }
  for (const pid_t group : groups) {
    if (group != 0) kill(-group, SIGKILL);
  }
  _exit(0);
}

pid_t spawn(std::vector<std::string> command, int input, int output) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);

  sigset_t restored;
  sigemptyset(&restored);
  sigaddset(&restored, SIGPIPE);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &restored);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
  pid_t process = 0;
  const int error =
      posix_spawnp(&process, arguments.front(), &actions, &attributes, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  if (error != 0) fail(error, "cannot start " + command.front());
  return process;
}

bool is_program(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

}  // namespace

Descriptor::Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
  std::swap(number_, other.number_);
  return *this;
}

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

Watchdog::Watchdog() {
  // A child that has died must not take this process with it at the next write.
  std::signal(SIGPIPE, SIG_IGN);
  Pipe pipe = make_pipe();
  process_ = fork();
  if (process_ < 0) fail(errno, "cannot start the watchdog");
  if (process_ == 0) {
    close(pipe.writing.number());
    keep_watch(pipe.reading.number());
  }
  pipe_ = std::move(pipe.writing);
}

Watchdog::~Watchdog() {
  pipe_ = Descriptor();
  wait_for(process_);
}

void Watchdog::tell(pid_t message) const {
  [[maybe_unused]] const ssize_t written = write(pipe_.number(), &message, sizeof(message));
}

absl::Status check_program(const std::string& program) {
  if (absl::StrContains(program, '/')) {
    if (is_program(program)) return absl::OkStatus();
    return absl::NotFoundError(
        absl::StrCat("cannot start ", program, ": there is no such executable file"));
  }
  const char* path = std::getenv("PATH");  // NOLINT(concurrency-mt-unsafe): nothing changes it.
  for (const absl::string_view folder :
       absl::StrSplit(path == nullptr ? "/bin:/usr/bin" : path, ':')) {
    if (is_program(std::filesystem::path(std::string(folder)) / program)) return absl::OkStatus();
  }
  return absl::NotFoundError(absl::StrCat("cannot start ", program, ": it is not on PATH",
                                          is_program(program) ? "; write ./" + program : ""));
}

ChildProcess::ChildProcess(const std::vector<std::string>& command, const Watchdog& watchdog)
    : watchdog_(&watchdog) {
  Pipe input = make_pipe();
  Pipe output = make_pipe();
  process_ = spawn(command, input.reading.number(), output.writing.number());
  watchdog.watch(process_);
  input_ = std::move(input.writing);
  output_ = std::move(output.reading);
  fcntl(input_.number(), F_SETFL, O_NONBLOCK);
}

void ChildProcess::write(absl::string_view text) const {
  [[maybe_unused]] const ssize_t written = ::write(input_.number(), text.data(), text.size());
}

ChildProcess::Read ChildProcess::read(Duration patience, std::string& text) const {
  pollfd request = {.fd = output_.number(), .events = POLLIN};
  const auto milliseconds =
      std::chrono::ceil<std::chrono::milliseconds>(std::max(patience, Duration::zero()));
  if (poll(&request, 1, static_cast<int>(milliseconds.count())) <= 0) return Read::kNothingYet;
  std::array<char, 1 << 14> chunk;
  const ssize_t count = ::read(output_.number(), chunk.data(), chunk.size());
  if (count <= 0) return count < 0 && errno == EINTR ? Read::kNothingYet : Read::kClosed;
  text.append(chunk.data(), count);
  return Read::kData;
}

// Leaves it unreaped, so that its number cannot go to another process before `kill`.
bool ChildProcess::has_exited() const {
  siginfo_t info{};
  return process_ == 0 ||
         (waitid(P_PID, process_, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0);
}

std::string ChildProcess::kill() {
  if (process_ == 0) return "killed";
  ::kill(-process_, SIGKILL);
  ::kill(process_, SIGKILL);
  watchdog_->release(process_);
  const int status = wait_for(std::exchange(process_, 0));
  return WIFEXITED(status) ? absl::StrCat("exit code ", WEXITSTATUS(status))
                           : absl::StrCat("signal ", WTERMSIG(status));
}

}  // namespace dolmen
