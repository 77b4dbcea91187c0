#pragma once

#include <functional>
#include <new>
#include <variant>

#include "absl/status/status.h"
#include "protocol/session/inbox.h"
#include "protocol/session/replies.h"
#include "protocol/session/turn_timer.h"

namespace dolmen {

// Gives each command to `handle` and reports what fails, until input ends or nobody listens.
// `between_commands` may be empty.
template <typename Parser, typename Handler>
void serve(Inbox<Parser>& inbox, TurnTimer& timer, Replies& replies, const Handler& handle,
           const std::function<void()>& between_commands = {}) {
  while (replies.are_heard()) {
    const auto delivery = inbox.take();
    if (!delivery) return;
    timer.on_command(delivery->arrived);
    absl::Status status;
    try {
      status = std::visit(handle, delivery->command);
      if (status.ok() && between_commands) between_commands();
    } catch (const std::bad_alloc&) {
      status = out_of_memory();
    }
    if (!status.ok()) replies.error(status);
  }
}

}  // namespace dolmen
