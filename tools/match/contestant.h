#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "protocol/gomoku/gomocup/command.h"
#include "tools/match/plan.h"
#include "tools/platform/child_process.h"

namespace dolmen::gomoku {

// What the games of a match share.
struct Arena {
  const MatchPlan* plan;
  const Clock* clock;
  const platform::Watchdog* watchdog;
  // Ends every wait. The game is then void.
  std::function<bool()> is_called_off;
  // Takes each line to and from an engine. May be empty.
  std::function<void(absl::string_view)> log;
};

struct Forfeit {
  Ending kind;
  std::string reason;
};

// One move, the stones of a swap2 offer, or none for SWAP. Any may be off the board.
using Answer = std::variant<std::vector<command::Coordinates>, Forfeit>;

// One engine for the length of one game, seen from the manager's side of the protocol. Lines that
// answer nothing are skipped, as Gomocup's judge does.
class Contestant {
 public:
  // Both must outlive this. `label` heads its lines in the log.
  Contestant(const Entrant& entrant, const Arena& arena, std::string label);
  ~Contestant();
  Contestant(const Contestant&) = delete;
  Contestant& operator=(const Contestant&) = delete;

  std::optional<Forfeit> start();
  // `moves` is the whole game so far.
  Answer ask_for_move(std::span<const Point> moves);
  Answer ask_swap2(std::span<const Point> stones);

  const std::string& name() const { return entrant_->name; }
  // Without its start, which only the match clock counts.
  Duration thinking_time() const { return thinking_time_; }
  Duration last_time() const { return last_time_; }

 private:
  using Interpreter = std::function<std::optional<Answer>(absl::string_view)>;

  void send(const std::string& lines);
  void send_settings();
  Answer ask(const std::string& request, const Interpreter& interpret);
  // `interpret` may move the deadline.
  Answer await(const TimePoint& deadline, const Interpreter& interpret);
  std::optional<std::string> take_line();
  void drop_unasked_output();
  std::optional<Duration> time_left() const;
  std::optional<Forfeit> check_memory() const;
  void set_waiting(bool is_waiting);

  const Entrant* entrant_;
  const Arena* arena_;
  std::string label_;
  TimePoint launched_;
  platform::ChildProcess process_;
  std::string unread_;
  std::size_t read_up_to_ = 0;
  int lines_logged_ = 0;
  // How many moves the engine knows of, once it has been told a position.
  std::optional<std::size_t> known_moves_;
  Duration start_time_{};
  Duration thinking_time_{};
  Duration last_time_{};
};

}  // namespace dolmen::gomoku
