#include "tools/platform/child_process.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <filesystem>
#include <random>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "absl/strings/str_cat.h"
#include "tools/platform/windows/win32.h"
// After windows.h, which it needs.
#include <psapi.h>

// The only way to stop all of a process's threads at once. No header declares them.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" LONG NTAPI NtSuspendProcess(HANDLE process);
extern "C" LONG NTAPI NtResumeProcess(HANDLE process);
// NOLINTEND(readability-identifier-naming)

namespace dolmen::platform {
namespace {

constexpr DWORD kPipeBytes = 1 << 16;

struct CloseHandleDeleter {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseHandleDeleter>;

void require(BOOL succeeded, const std::string& what) {
  if (succeeded != 0) return;
  throw std::system_error(static_cast<int>(GetLastError()), std::system_category(), what);
}

Handle owned(HANDLE handle, const std::string& what) {
  require(static_cast<BOOL>(handle != nullptr && handle != INVALID_HANDLE_VALUE), what);
  return Handle(handle);
}

Handle open_for_child(const std::wstring& name, DWORD access) {
  SECURITY_ATTRIBUTES inherited = {.nLength = sizeof(inherited), .bInheritHandle = TRUE};
  return owned(CreateFileW(name.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited,
                           OPEN_EXISTING, 0, nullptr),
               "cannot open " + to_utf8(name));
}

struct Pipe {
  Handle ours;
  Handle childs;
};

// Named, because only such a pipe can be read with a time limit.
Pipe make_pipe(DWORD our_access, DWORD our_mode, DWORD childs_access) {
  const std::wstring name = to_utf16(
      absl::StrCat(R"(\\.\pipe\dolmen-)", GetCurrentProcessId(), "-", std::random_device()()));
  Handle ours = owned(CreateNamedPipeW(name.c_str(), our_access | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                       our_mode | PIPE_REJECT_REMOTE_CLIENTS, 1, kPipeBytes,
                                       kPipeBytes, 0, nullptr),
                      "cannot make a pipe");
  return {std::move(ours), open_for_child(name, childs_access)};
}

// Its processes die when its last handle closes, as it does when this process dies.
Handle make_job() {
  Handle job = owned(CreateJobObjectW(nullptr, nullptr), "cannot make a job");
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  require(SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                  sizeof(limits)),
          "cannot limit a job");
  return job;
}

// As the C runtime splits it: backslashes count double only before a quote.
std::wstring command_line_of(const std::vector<std::string>& command) {
  std::string line;
  for (const std::string& word : command) {
    line += line.empty() ? R"(")" : R"( ")";
    std::size_t backslashes = 0;
    for (const char next : word) {
      if (next == '"') line.append(backslashes + 1, '\\');
      backslashes = next == '\\' ? backslashes + 1 : 0;
      line += next;
    }
    line.append(backslashes, '\\') += '"';
  }
  return to_utf16(line);
}

// The child inherits only `streams`, though other threads have pipes open for their own children.
Handle spawn(std::vector<std::string> command, const std::filesystem::path& folder,
             std::array<HANDLE, 3> streams, HANDLE job) {
  const std::string what = "cannot start " + command.front();
  const absl::StatusOr<std::filesystem::path> program = find_program(command.front());
  if (!program.ok()) throw std::runtime_error(std::string(program.status().message()));
  // Engines find their files by this name, which must hold in the new folder too.
  command.front() = to_utf8(program->native());

  SIZE_T list_bytes = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &list_bytes);
  std::vector<std::byte> list(list_bytes);
  STARTUPINFOEXW start = {
      .StartupInfo = {.cb = sizeof(start),
                      .dwFlags = STARTF_USESTDHANDLES,
                      .hStdInput = streams[0],
                      .hStdOutput = streams[1],
                      .hStdError = streams[2]},
      .lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(list.data())};
  require(InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &list_bytes), what);
  const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)>
      attributes(start.lpAttributeList, DeleteProcThreadAttributeList);
  require(UpdateProcThreadAttribute(attributes.get(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                    static_cast<void*>(streams.data()), sizeof(streams), nullptr,
                                    nullptr),
          what);

  // It starts suspended, so that it can start nothing outside the job.
  constexpr DWORD kFlags =
      CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | EXTENDED_STARTUPINFO_PRESENT;
  PROCESS_INFORMATION started{};
  require(CreateProcessW(program->c_str(), command_line_of(command).data(), nullptr, nullptr, TRUE,
                         kFlags, nullptr,
                         folder.empty() ? nullptr : std::filesystem::absolute(folder).c_str(),
                         &start.StartupInfo, &started),
          what);
  Handle process(started.hProcess);
  const Handle thread(started.hThread);
  const BOOL is_in_job = AssignProcessToJobObject(job, process.get());
  if (is_in_job == 0) TerminateProcess(process.get(), 1);
  require(is_in_job, what);
  ResumeThread(thread.get());
  return process;
}

}  // namespace

// A batch file is no program: Windows would hand its arguments to a shell.
absl::StatusOr<std::filesystem::path> find_program(const std::string& program) {
  constexpr DWORD kLongestPath = 1 << 15;
  const std::wstring name = std::filesystem::path(to_utf16(program)).make_preferred();
  // Given an extension to add, the search adds none to a name with a dot, such as "engine-1.2".
  for (const std::wstring& file : {name + L".exe", name}) {
    std::wstring path(kLongestPath, L'\0');
    path.resize(SearchPathW(nullptr, file.c_str(), nullptr, kLongestPath, path.data(), nullptr));
    DWORD type = 0;
    if (!path.empty() && GetBinaryTypeW(path.c_str(), &type) != 0) {
      return std::filesystem::path(path);
    }
  }
  return absl::NotFoundError(
      absl::StrCat("cannot start ", program, ": there is no such executable file"));
}

// Each child's job does the watching.
struct Watchdog::State {};

Watchdog::Watchdog() = default;
Watchdog::~Watchdog() = default;

struct ChildProcess::State {
  // Takes up to a pipeful, without waiting.
  void read_errors() {
    std::array<char, kPipeBytes> chunk;
    DWORD count = 0;
    if (PeekNamedPipe(errors.get(), nullptr, 0, nullptr, &count, nullptr) == 0 || count == 0) {
      return;
    }
    ReadFile(errors.get(), chunk.data(), std::min(count, kPipeBytes), &count, nullptr);
    error_tail.append(chunk.data(), count);
    error_tail.erase(0, error_tail.size() - std::min(error_tail.size(), kErrorTailBytes));
  }

  Handle job = make_job();
  Handle read_is_done = owned(CreateEventW(nullptr, TRUE, FALSE, nullptr), "cannot make an event");
  Handle input;
  Handle output;
  Handle errors;
  Handle process;
  std::string error_tail;
  bool is_frozen = false;
};

ChildProcess::ChildProcess(const std::vector<std::string>& command,
                           const std::filesystem::path& folder, const Watchdog& /*watchdog*/)
    : state_(std::make_unique<State>()) {
  Pipe input = make_pipe(PIPE_ACCESS_OUTBOUND, PIPE_NOWAIT, GENERIC_READ | FILE_WRITE_ATTRIBUTES);
  Pipe output = make_pipe(PIPE_ACCESS_INBOUND | FILE_FLAG_OVERLAPPED, PIPE_WAIT,
                          GENERIC_WRITE | FILE_READ_ATTRIBUTES);
  Pipe errors = make_pipe(PIPE_ACCESS_INBOUND, PIPE_WAIT, GENERIC_WRITE | FILE_READ_ATTRIBUTES);
  state_->process =
      spawn(command, folder, {input.childs.get(), output.childs.get(), errors.childs.get()},
            state_->job.get());
  state_->input = std::move(input.ours);
  state_->output = std::move(output.ours);
  state_->errors = std::move(errors.ours);
}

ChildProcess::~ChildProcess() { kill(); }

void ChildProcess::write(absl::string_view text) const {
  DWORD written = 0;
  WriteFile(state_->input.get(), text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
}

ChildProcess::Read ChildProcess::read(Duration patience, std::string& text) const {
  state_->read_errors();
  HANDLE output = state_->output.get();
  std::array<char, 1 << 14> chunk;
  OVERLAPPED request{};
  request.hEvent = state_->read_is_done.get();
  if (ReadFile(output, chunk.data(), DWORD{sizeof(chunk)}, nullptr, &request) == 0) {
    if (GetLastError() != ERROR_IO_PENDING) return Read::kClosed;
    const auto milliseconds =
        std::chrono::ceil<std::chrono::milliseconds>(std::max(patience, Duration::zero()));
    if (WaitForSingleObject(request.hEvent, static_cast<DWORD>(milliseconds.count())) != 0) {
      CancelIoEx(output, &request);
    }
  }
  DWORD count = 0;
  if (GetOverlappedResult(output, &request, &count, TRUE) == 0) {
    return GetLastError() == ERROR_OPERATION_ABORTED ? Read::kNothingYet : Read::kClosed;
  }
  text.append(chunk.data(), count);
  return count > 0 ? Read::kData : Read::kNothingYet;
}

std::string ChildProcess::error_tail() const {
  state_->read_errors();
  return state_->error_tail;
}

// Windows counts suspensions.
void ChildProcess::set_frozen(bool is_frozen) {
  if (std::exchange(state_->is_frozen, is_frozen) == is_frozen) return;
  (is_frozen ? NtSuspendProcess : NtResumeProcess)(state_->process.get());
}

std::optional<std::size_t> ChildProcess::peak_memory() const {
  PROCESS_MEMORY_COUNTERS counters{};
  if (GetProcessMemoryInfo(state_->process.get(), &counters, sizeof(counters)) == 0) {
    return std::nullopt;
  }
  return counters.PeakWorkingSetSize;
}

bool ChildProcess::has_exited() const {
  return WaitForSingleObject(state_->process.get(), 0) == WAIT_OBJECT_0;
}

std::string ChildProcess::kill() {
  constexpr DWORD kFirstException = 0x8000'0000;
  TerminateJobObject(state_->job.get(), 1);
  WaitForSingleObject(state_->process.get(), INFINITE);
  DWORD code = 0;
  GetExitCodeProcess(state_->process.get(), &code);
  return code < kFirstException ? absl::StrCat("exit code ", code)
                                : absl::StrCat("exception 0x", absl::Hex(code));
}

}  // namespace dolmen::platform
