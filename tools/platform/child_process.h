#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "search/clock.h"

namespace dolmen::platform {

// The absolute path of what `program` names, directly or through PATH, if that can be run.
absl::StatusOr<std::filesystem::path> find_program(const std::string& program);

// Kills the children if this process dies first, however it dies.
class Watchdog {
 public:
  Watchdog();
  ~Watchdog();

 private:
  friend class ChildProcess;
  struct State;

  std::unique_ptr<State> state_;
};

// A program with pipes to its standard streams. It and all that it started die with this object.
class ChildProcess {
 public:
  enum class Read : std::uint8_t { kData, kNothingYet, kClosed };

  static constexpr std::size_t kErrorTailBytes = 4096;

  // The program is found from the current folder, and runs in `folder` unless that is empty.
  // Throws `std::runtime_error` if it cannot start. `watchdog` must outlive this.
  ChildProcess(const std::vector<std::string>& command, const std::filesystem::path& folder,
               const Watchdog& watchdog);
  ~ChildProcess();

  // Never waits. What a child will not take is lost, and shows in its not answering.
  void write(absl::string_view text) const;
  // Waits up to `patience` for output, and appends some to `text`.
  Read read(Duration patience, std::string& text) const;
  // The end of what it has written to stderr.
  std::string error_tail() const;

  // A frozen process gets no CPU time.
  void set_frozen(bool is_frozen);
  // The most bytes that it has had resident, where the system tells.
  std::optional<std::size_t> peak_memory() const;

  bool has_exited() const;
  // Returns how it ended: "exit code 3" or "signal 11".
  std::string kill();

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace dolmen::platform
