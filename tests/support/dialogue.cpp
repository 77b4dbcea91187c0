#include "tests/support/dialogue.h"

#include <chrono>
#include <sstream>
#include <utility>

namespace dolmen::test {

std::vector<std::string> replies_to(const std::string& script, const SessionRunner& run) {
  // Time passes as the clock is read, so a script does the same work on any machine.
  const FakeClock clock(std::chrono::microseconds(100));
  std::stringstream output;
  run(std::make_shared<std::istringstream>(script), output, clock);
  std::vector<std::string> lines;
  for (std::string line; std::getline(output, line);) lines.push_back(line);
  return lines;
}

void Pipe::write(const std::string& text) {
  const std::scoped_lock lock(mutex_);
  unread_ += text;
  changed_.notify_all();
}

void Pipe::close() {
  const std::scoped_lock lock(mutex_);
  is_closed_ = true;
  changed_.notify_all();
}

void Pipe::wait_until_drained() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return reader_is_waiting_ && unread_.empty(); });
}

Pipe::int_type Pipe::underflow() {
  std::unique_lock lock(mutex_);
  reader_is_waiting_ = true;
  changed_.notify_all();
  changed_.wait(lock, [&] { return !unread_.empty() || is_closed_; });
  reader_is_waiting_ = false;
  if (unread_.empty()) return traits_type::eof();
  being_read_ = std::exchange(unread_, {});
  setg(being_read_.data(), being_read_.data(), being_read_.data() + being_read_.size());
  return traits_type::to_int_type(being_read_.front());
}

std::streamsize Pipe::xsputn(const char* text, std::streamsize count) {
  write(std::string(text, count));
  return count;
}

Dialogue::Dialogue(const SessionRunner& run)
    : session_([this, run] {
        // The stream keeps its pipe alive, as the session's reader may outlast this object.
        const std::shared_ptr<std::istream> input(new std::istream(input_.get()),
                                                  [pipe = input_](std::istream* s) { delete s; });
        std::ostream output(&output_);
        run(input, output, clock_);
        output_.close();
      }) {}

Dialogue::~Dialogue() {
  close_input();
  session_.join();
}

void Dialogue::say(const std::string& lines, Duration pause) {
  input_->wait_until_drained();
  clock_.advance(pause);
  input_->write(lines);
}

std::string Dialogue::line() {
  std::istream output(&output_);
  std::string text;
  return std::getline(output, text) ? text : "(exit)";
}

std::string Dialogue::reply() {
  std::string text = line();
  for (; text.starts_with("MESSAGE "); text = line()) last_message_ = text;
  return text;
}

}  // namespace dolmen::test
