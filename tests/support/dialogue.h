#pragma once

#include <condition_variable>
#include <functional>
#include <istream>
#include <memory>
#include <mutex>
#include <ostream>
#include <streambuf>
#include <string>
#include <thread>
#include <vector>

#include "search/clock.h"
#include "tests/support/clocks.h"

namespace dolmen::test {

using SessionRunner =
    std::function<void(std::shared_ptr<std::istream>, std::ostream&, const Clock&)>;

// The reply lines to a script that is piped in whole.
std::vector<std::string> replies_to(const std::string& script, const SessionRunner& run);

// A pipe between two threads.
class Pipe : public std::streambuf {
 public:
  void write(const std::string& text);
  void close();
  // Returns once the reader has taken everything and is waiting for more.
  void wait_until_drained();

 protected:
  int_type underflow() override;
  std::streamsize xsputn(const char* text, std::streamsize count) override;

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::string unread_;
  std::string being_read_;
  bool is_closed_ = false;
  bool reader_is_waiting_ = false;
};

// Talks to a session as a manager does. Its clock stands still, so that a search goes on until
// it is told to stop and no test depends on the machine's speed.
class Dialogue {
 public:
  explicit Dialogue(const SessionRunner& run);
  Dialogue(const Dialogue&) = delete;
  Dialogue& operator=(const Dialogue&) = delete;
  ~Dialogue();

  // Lets `pause` pass, then writes `lines` at once.
  void say(const std::string& lines, Duration pause = {});
  void close_input() { input_->close(); }

  // The next line, or "(exit)" once the session has ended.
  std::string line();
  // The same, but not a MESSAGE.
  std::string reply();
  const std::string& last_message() const { return last_message_; }

 private:
  FakeClock clock_;
  std::shared_ptr<Pipe> input_ = std::make_shared<Pipe>();
  Pipe output_;
  std::string last_message_;
  std::thread session_;
};

}  // namespace dolmen::test
