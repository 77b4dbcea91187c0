#include "tools/platform/child_process.h"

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
#include <fstream>
#include <mutex>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "tools/platform/file.h"

// Not every system declares it.
// NOLINTNEXTLINE(readability-redundant-declaration, *-avoid-non-const-global-variables)
extern char** environ;

namespace dolmen::platform {
namespace {

struct Pipe {
  File reading;
  File writing;
};

[[noreturn]] void fail(int error, const std::string& what) {
  throw std::system_error(error, std::generic_category(), what);
}

Pipe make_pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) fail(errno, "cannot make a pipe");
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  return {File(ends[0]), File(ends[1])};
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

pid_t spawn(std::vector<std::string> command, const std::filesystem::path& folder,
            std::array<int, 3> streams) {
  const absl::StatusOr<std::filesystem::path> program = find_program(command.front());
  if (!program.ok()) throw std::runtime_error(std::string(program.status().message()));
  // Engines find their files by this name, which must hold in the new folder too.
  command.front() = *program;

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
  }
  if (!folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());

  sigset_t restored;
  sigemptyset(&restored);
  sigaddset(&restored, SIGPIPE);
  sigaddset(&restored, SIGXFSZ);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &restored);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
  pid_t process = 0;
  const int error =
      posix_spawn(&process, arguments.front(), &actions, &attributes, arguments.data(), environ);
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

absl::StatusOr<std::filesystem::path> find_program(const std::string& program) {
  if (absl::StrContains(program, '/')) {
    if (is_program(program)) return std::filesystem::absolute(program);
    return absl::NotFoundError(
        absl::StrCat("cannot start ", program, ": there is no such executable file"));
  }
  const char* path = std::getenv("PATH");  // NOLINT(concurrency-mt-unsafe): nothing changes it.
  for (const absl::string_view folder :
       absl::StrSplit(path == nullptr ? "/bin:/usr/bin" : path, ':')) {
    const std::filesystem::path file = std::filesystem::path(std::string(folder)) / program;
    if (is_program(file)) return std::filesystem::absolute(file);
  }
  return absl::NotFoundError(absl::StrCat("cannot start ", program, ": it is not on PATH",
                                          is_program(program) ? "; write ./" + program : ""));
}

// A small process that is told of each child's process group.
struct Watchdog::State {
  void watch(pid_t group) const { tell(group); }
  void release(pid_t group) const { tell(-group); }

  void tell(pid_t message) const {
    [[maybe_unused]] const ssize_t written = write(pipe.descriptor(), &message, sizeof(message));
  }

  File pipe;
  pid_t process = 0;
  // A child started meanwhile would inherit another's pipes before they are marked to close.
  std::mutex starting;
};

Watchdog::Watchdog() : state_(std::make_unique<State>()) {
  // A child that has died must not take this process with it at the next write.
  std::signal(SIGPIPE, SIG_IGN);
  Pipe pipe = make_pipe();
  state_->process = fork();
  if (state_->process < 0) fail(errno, "cannot start the watchdog");
  if (state_->process == 0) {
    close(pipe.writing.descriptor());
    keep_watch(pipe.reading.descriptor());
  }
  state_->pipe = std::move(pipe.writing);
}

Watchdog::~Watchdog() {
  state_->pipe = File();
  wait_for(state_->process);
}

struct ChildProcess::State {
  // Takes up to a pipeful, without waiting.
  void read_errors() {
    std::array<char, 1 << 16> chunk;
    const ssize_t count = ::read(errors.descriptor(), chunk.data(), chunk.size());
    if (count == 0) errors = File();
    error_tail.append(chunk.data(), std::max<ssize_t>(count, 0));
    error_tail.erase(0, error_tail.size() - std::min(error_tail.size(), kErrorTailBytes));
  }

  const Watchdog::State* watchdog = nullptr;
  File input;
  File output;
  File errors;
  // Also its process group. 0 once it is gone.
  pid_t process = 0;
  std::string error_tail;
};

ChildProcess::ChildProcess(const std::vector<std::string>& command,
                           const std::filesystem::path& folder, const Watchdog& watchdog)
    : state_(std::make_unique<State>()) {
  const std::scoped_lock lock(watchdog.state_->starting);
  Pipe input = make_pipe();
  Pipe output = make_pipe();
  Pipe errors = make_pipe();
  fcntl(input.writing.descriptor(), F_SETFL, O_NONBLOCK);
  fcntl(errors.reading.descriptor(), F_SETFL, O_NONBLOCK);
  const pid_t process =
      spawn(command, folder,
            {input.reading.descriptor(), output.writing.descriptor(), errors.writing.descriptor()});
  *state_ = {watchdog.state_.get(), std::move(input.writing), std::move(output.reading),
             std::move(errors.reading), process};
  state_->watchdog->watch(state_->process);
}

ChildProcess::~ChildProcess() { kill(); }

void ChildProcess::write(absl::string_view text) const { state_->input.write_some(text); }

ChildProcess::Read ChildProcess::read(Duration patience, std::string& text) const {
  std::array<pollfd, 2> pipes = {{{.fd = state_->output.descriptor(), .events = POLLIN},
                                  {.fd = state_->errors.descriptor(), .events = POLLIN}}};
  const auto milliseconds =
      std::chrono::ceil<std::chrono::milliseconds>(std::max(patience, Duration::zero()));
  poll(pipes.data(), pipes.size(), static_cast<int>(milliseconds.count()));
  if (pipes[1].revents != 0) state_->read_errors();
  if (pipes[0].revents == 0) return Read::kNothingYet;
  std::array<char, 1 << 14> chunk;
  const ssize_t count = ::read(state_->output.descriptor(), chunk.data(), chunk.size());
  if (count <= 0) return count < 0 && errno == EINTR ? Read::kNothingYet : Read::kClosed;
  text.append(chunk.data(), count);
  return Read::kData;
}

std::string ChildProcess::error_tail() const {
  state_->read_errors();
  return state_->error_tail;
}

void ChildProcess::set_frozen(bool is_frozen) {
  if (state_->process != 0) ::kill(-state_->process, is_frozen ? SIGSTOP : SIGCONT);
}

std::optional<std::size_t> ChildProcess::peak_memory() const {
  std::ifstream status(absl::StrCat("/proc/", state_->process, "/status"));
  std::size_t kilobytes = 0;
  for (std::string word; status >> word;) {
    if (word == "VmHWM:" && status >> kilobytes) return kilobytes << 10;
  }
  return std::nullopt;
}

// Leaves it unreaped, so that its number cannot go to another process before `kill`.
bool ChildProcess::has_exited() const {
  siginfo_t info{};
  return state_->process == 0 ||
         (waitid(P_PID, state_->process, &info, WEXITED | WNOHANG | WNOWAIT) == 0 &&
          info.si_pid != 0);
}

std::string ChildProcess::kill() {
  const pid_t process = std::exchange(state_->process, 0);
  if (process == 0) return "killed";
  ::kill(-process, SIGKILL);
  ::kill(process, SIGKILL);
  state_->watchdog->release(process);
  const int status = wait_for(process);
  return WIFEXITED(status) ? absl::StrCat("exit code ", WEXITSTATUS(status))
                           : absl::StrCat("signal ", WTERMSIG(status));
}

}  // namespace dolmen::platform
