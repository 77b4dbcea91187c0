#include "protocol/session/urgency.h"

namespace dolmen {

void Urgency::on_command(Role role, const Arrival& arrival) {
  const bool is_live = arrival.silence >= kBurst;
  if (arrival.engine_was_idle && arrival.silence > Duration::zero()) is_dialogue_ = true;
  if (is_live) has_paused_since_request_ = true;

  switch (role) {
    case Role::kOther:
      break;
    case Role::kRequest:
      if (doubtful_hurry_ && is_live) stopped_through_ = last_request_;
      doubtful_hurry_.reset();
      has_paused_since_request_ = false;
      ++last_request_;
      break;
    case Role::kStop:
      if (is_live) stopped_through_ = last_request_;
      stopped_.insert(last_request_);
      break;
    case Role::kHurry:
      if (is_live) stopped_through_ = last_request_;
      doubtful_hurry_ = arrival.time;
      break;
    case Role::kGuiGreeting:
      is_gui_ = true;
      break;
    case Role::kNewGame:
      // The GUI sends settings first, so the pause may have come a few lines earlier. Without a GUI
      // this is a script that is written slowly, and its searches must not be cut short.
      if (is_gui_ && has_paused_since_request_) stopped_through_ = last_request_;
      break;
    case Role::kEnd:
      must_quit_ = is_live;
      if (is_dialogue_) doubtful_end_ = arrival.time;
      break;
  }
}

Order Urgency::order_for(std::int64_t request, TimePoint now) {
  if (doubtful_end_ && !input_has_ended_ && has_settled(*doubtful_end_, now)) must_quit_ = true;
  if (must_quit_) return Order::kQuit;

  stopped_.erase(stopped_.begin(), stopped_.lower_bound(request));
  const bool is_hurried = doubtful_hurry_ && request == last_request_ &&
                          (input_has_ended_ || has_settled(*doubtful_hurry_, now));
  return request <= stopped_through_ || stopped_.contains(request) || is_hurried ? Order::kMoveNow
                                                                                 : Order::kThink;
}

}  // namespace dolmen
