#pragma once

#include <cstdint>
#include <optional>
#include <set>

#include "search/clock.h"

namespace dolmen {

// What a command means to a search that is running or still queued.
enum class Role : std::uint8_t {
  kOther,
  kRequest,      // Starts a search.
  kStop,         // Asks for the move now.
  kHurry,        // Sets the time per move to zero.
  kGuiGreeting,  // Shows that the writer is a GUI, where a person may leave a search at any time.
  kNewGame,
  kEnd,
};

enum class Order : std::uint8_t { kThink, kMoveNow, kQuit };

// How a command came in.
struct Arrival {
  TimePoint time;
  // How long the input had been silent. Zero if the command was already waiting to be read.
  Duration silence{};
  // The engine had dealt with all earlier commands, and there were some.
  bool engine_was_idle = false;
};

// Tells a manager's interruption from a line of a script, which waits its turn. The words are the
// same, so it goes by timing: a script comes all at once, while a manager speaks after a pause or
// in answer to the engine. Requests are numbered from 1 in order of arrival.
class Urgency {
 public:
  // Lines this close together belong to one burst.
  static constexpr Duration kBurst = std::chrono::milliseconds(40);

  void on_command(Role role, const Arrival& arrival);
  void on_end_of_input() { input_has_ended_ = true; }

  bool input_has_ended() const { return input_has_ended_; }
  // Ask about requests in rising order.
  Order order_for(std::int64_t request, TimePoint now);

 private:
  static bool has_settled(TimePoint since, TimePoint now) { return now - since >= kBurst; }

  std::int64_t last_request_ = 0;
  bool is_dialogue_ = false;
  bool is_gui_ = false;
  bool has_paused_since_request_ = false;
  bool input_has_ended_ = false;
  bool must_quit_ = false;
  // A live stop reaches every request so far, and one in a script only the request before it.
  std::int64_t stopped_through_ = 0;
  std::set<std::int64_t> stopped_;
  // A hurry in a burst is meant for the next request, if one follows. If not, for the last.
  std::optional<TimePoint> doubtful_hurry_;
  // An END right behind a request in a dialogue is a manager's, unless the input then closes.
  std::optional<TimePoint> doubtful_end_;
};

}  // namespace dolmen
