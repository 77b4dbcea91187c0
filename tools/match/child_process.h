#pragma once

#include <sys/types.h>

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "search/clock.h"

namespace dolmen {

// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept;
  Descriptor& operator=(Descriptor&& other) noexcept;
  ~Descriptor();

  int number() const { return number_; }

 private:
  int number_;
};

// A small process that kills the children if this one dies first, even by SIGKILL.
class Watchdog {
 public:
  Watchdog();
  ~Watchdog();
  Watchdog(const Watchdog&) = delete;
  Watchdog& operator=(const Watchdog&) = delete;

  // Any thread may call these.
  void watch(pid_t group) const { tell(group); }
  void release(pid_t group) const { tell(-group); }

 private:
  void tell(pid_t message) const;

  Descriptor pipe_;
  pid_t process_ = 0;
};

// An error unless `program` names something that can be run, directly or through PATH.
absl::Status check_program(const std::string& program);

// A program in a process group of its own, with pipes to its stdin and stdout. Its stderr is
// dropped. It and all that it started die with this object.
class ChildProcess {
 public:
  enum class Read : std::uint8_t { kData, kNothingYet, kClosed };

  // Throws `std::system_error` if it cannot start. `watchdog` must outlive this.
  ChildProcess(const std::vector<std::string>& command, const Watchdog& watchdog);
  ~ChildProcess() { kill(); }
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  // Never waits. What a child will not take is lost, and shows in its not answering.
  void write(absl::string_view text) const;
  // Waits up to `patience` for output, and appends some to `text`.
  Read read(Duration patience, std::string& text) const;

  bool has_exited() const;
  // Returns how it ended: "exit code 3" or "signal 11".
  std::string kill();

 private:
  const Watchdog* watchdog_;
  Descriptor input_;
  Descriptor output_;
  pid_t process_ = 0;
};

}  // namespace dolmen
