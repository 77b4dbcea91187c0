#include "tools/platform/this_process.h"

#include <fcntl.h>
#include <io.h>

#include <cstdio>

#include "tools/platform/windows/win32.h"
// After windows.h, which it needs.
#include <shellapi.h>

namespace dolmen::platform {
namespace {

// The console outlives the program, so it gets its code page back.
class Utf8Console {
 public:
  Utf8Console() { SetConsoleOutputCP(CP_UTF8); }
  ~Utf8Console() { SetConsoleOutputCP(code_page_); }
  Utf8Console(const Utf8Console&) = delete;
  Utf8Console& operator=(const Utf8Console&) = delete;

 private:
  UINT code_page_ = GetConsoleOutputCP();
};

bool enable_escape_codes(DWORD standard_stream) {
  HANDLE stream = GetStdHandle(standard_stream);
  DWORD mode = 0;
  return GetConsoleMode(stream, &mode) != 0 &&
         SetConsoleMode(stream, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

}  // namespace

// `argv` is in the system's code page, which cannot spell every file name.
std::vector<std::string> prepare_process(int /*argc*/, char** /*argv*/) {
  static const Utf8Console console;
  for (std::FILE* stream : {stdin, stdout, stderr}) {
    if (_fileno(stream) >= 0) _setmode(_fileno(stream), _O_BINARY);
  }

  int count = 0;
  wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(to_utf8(words[i]));
  LocalFree(static_cast<void*>(words));
  return arguments;
}

std::size_t read_standard_input(std::span<char> buffer) {
  HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  DWORD count = 0;
  // On a pipe, a write of nothing reads as nothing, and is not the end. Wine, though, reports the
  // end of a Unix pipe in the same way, again and again.
  constexpr int kMostEmptyReads = 64;
  for (int reads = 0; count == 0 && reads < kMostEmptyReads; ++reads) {
    if (ReadFile(input, buffer.data(), static_cast<DWORD>(buffer.size()), &count, nullptr) == 0 ||
        GetFileType(input) != FILE_TYPE_PIPE) {
      break;
    }
  }
  return count;
}

bool has_standard_input_waiting() {
  HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  DWORD count = 0;
  return GetFileType(input) == FILE_TYPE_DISK ||
         (PeekNamedPipe(input, nullptr, 0, nullptr, &count, nullptr) != 0 && count > 0);
}

bool standard_output_is_terminal() { return enable_escape_codes(STD_OUTPUT_HANDLE); }

bool standard_error_is_terminal() { return enable_escape_codes(STD_ERROR_HANDLE); }

}  // namespace dolmen::platform
