#pragma once

#include <algorithm>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <exception>
#include <functional>
#include <istream>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "protocol/io/line_reader.h"
#include "protocol/session/grammar.h"
#include "search/clock.h"

namespace dolmen {

// Reads commands on a thread of its own, so that a search can be interrupted, and queues them so
// that none is lost. `Grammar::bytes_of` gives roughly the memory that a command holds.
template <typename Grammar>
class Inbox {
 public:
  using Command = typename Grammar::Command;

  struct Delivery {
    Command command;
    TimePoint arrived;
  };

  // A read cannot be cancelled, so the thread may outlast the inbox, and shares the stream for
  // that reason. `clock` need only outlive the inbox.
  Inbox(std::shared_ptr<std::istream> input, const Clock& clock)
      : shared_(std::make_shared<Shared>(clock)),
        reader_([shared = shared_, input = std::move(input)] { read_all(*input, *shared); }) {}

  Inbox(const Inbox&) = delete;
  Inbox& operator=(const Inbox&) = delete;

  ~Inbox() {
    std::unique_lock lock(shared_->mutex);
    shared_->is_closed = true;
    shared_->changed.notify_all();
    const bool reader_is_done = shared_->urgency.input_has_ended();
    lock.unlock();
    if (reader_is_done) {
      reader_.join();
    } else {
      reader_.detach();
    }
  }

  // Waits for the next command. Nothing at the end of input, or when END takes effect.
  std::optional<Delivery> take() {
    Shared& shared = *shared_;
    std::unique_lock lock(shared.mutex);
    shared.engine_is_idle = has_taken_any_;
    shared.changed.wait(lock,
                        [&] { return !shared.queue.empty() || shared.urgency.input_has_ended(); });
    shared.engine_is_idle = false;
    if (shared.queue.empty() && shared.failure) std::rethrow_exception(shared.failure);
    if (shared.queue.empty() || current_order() == Order::kQuit) return std::nullopt;

    Delivery delivery = std::move(shared.queue.front());
    shared.queue.pop_front();
    shared.queued_bytes -= Grammar::bytes_of(delivery.command);
    shared.changed.notify_all();
    has_taken_any_ = true;
    const Role role = role_of(delivery.command);
    if (role == Role::kEnd) return std::nullopt;
    if (role == Role::kRequest) ++current_request_;
    return delivery;
  }

  // Whether `take` would return at once.
  bool has_news() {
    const std::scoped_lock lock(shared_->mutex);
    return !shared_->queue.empty() || shared_->urgency.input_has_ended();
  }

  // What later input says about the request last taken.
  Order order() {
    const std::scoped_lock lock(shared_->mutex);
    return current_order();
  }

  // Tells the search for the request last taken, which began at `start`, when to stop.
  std::function<bool()> interruption(TimePoint start, bool is_bounded) {
    return [this, start, is_bounded] {
      const std::scoped_lock lock(shared_->mutex);
      const bool is_abandoned = shared_->has_read_end || shared_->urgency.input_has_ended();
      return current_order() != Order::kThink ||
             (!is_bounded && is_abandoned && shared_->clock->now() - start >= kAbandonedSearchTime);
    };
  }

 private:
  // Beyond this the reader waits, and the pipe holds the writer back.
  static constexpr std::size_t kMaxQueuedBytes = std::size_t{1} << 20;

  struct Shared {
    explicit Shared(const Clock& the_clock) : clock(&the_clock), listening_since(the_clock.now()) {}

    const Clock* clock;
    std::mutex mutex;
    std::condition_variable changed;
    std::deque<Delivery> queue;
    std::size_t queued_bytes = 0;
    Urgency urgency;
    TimePoint listening_since;
    bool engine_is_idle = false;
    bool has_read_end = false;
    bool is_closed = false;
    // What ended the input early.
    std::exception_ptr failure;
  };

  static void read_all(std::istream& input, Shared& shared) {
    std::exception_ptr failure;
    try {
      LineReader lines(*input.rdbuf());
      BlockReader reader(lines);
      while (std::optional<Command> command = next_command<Grammar>(reader)) {
        if (!post(*std::move(command), lines.take_had_to_wait(), shared)) return;
      }
    } catch (const std::exception&) {
      failure = std::current_exception();
    }
    const std::scoped_lock lock(shared.mutex);
    shared.failure = failure;
    shared.urgency.on_end_of_input();
    shared.changed.notify_all();
  }

  // Returns false once the inbox is gone.
  static bool post(Command command, bool had_to_wait, Shared& shared) {
    std::unique_lock lock(shared.mutex);
    if (shared.is_closed) return false;
    if (shared.has_read_end) return true;

    const TimePoint now = shared.clock->now();
    const Role role = role_of(command);
    const Duration silence = std::max(now - shared.listening_since, Duration(1));
    shared.urgency.on_command(role, {.time = now,
                                     .silence = had_to_wait ? silence : Duration::zero(),
                                     .engine_was_idle = shared.engine_is_idle});
    shared.has_read_end = role == Role::kEnd;
    shared.queued_bytes += Grammar::bytes_of(command);
    shared.queue.push_back({std::move(command), now});
    shared.changed.notify_all();

    shared.changed.wait(lock,
                        [&] { return shared.queued_bytes < kMaxQueuedBytes || shared.is_closed; });
    if (shared.is_closed) return false;
    shared.listening_since = shared.clock->now();
    return true;
  }

  Order current_order() {
    return shared_->urgency.order_for(current_request_, shared_->clock->now());
  }

  std::shared_ptr<Shared> shared_;
  std::int64_t current_request_ = 0;
  bool has_taken_any_ = false;
  std::thread reader_;
};

}  // namespace dolmen
