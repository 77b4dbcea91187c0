#include "tools/match/contestant.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "protocol/gomoku/notation.h"
#include "protocol/io/line_reader.h"
#include "protocol/session/info_limits.h"
#include "protocol/text/encoding.h"
#include "protocol/text/text.h"

namespace dolmen::gomoku {
namespace {

using namespace std::chrono_literals;
using platform::ChildProcess;
using Stones = std::vector<command::Coordinates>;

constexpr Duration kStartTime = 5s;
constexpr Duration kTimeAfterComplaint = 500ms;
constexpr Duration kExitTime = 500ms;
// The turn limit of an engine that has only a limit of nodes or depth, so that a hang ends.
constexpr Duration kUntimedTurn = 60s;
constexpr Duration kLongestSleep = 50ms;
// Gomocup's limit, which is announced if the match enforces none.
constexpr std::int64_t kUsualMaxMemory = 350 << 20;
constexpr int kMostLinesLoggedPerRequest = 1000;

std::int64_t in_milliseconds(Duration time) { return time / 1ms; }

Duration turn_time_of(const EngineLimits& limits) {
  return limits.turn_time.value_or(limits.match_time.value_or(kUntimedTurn));
}

std::string memory_limit_of(const Entrant& entrant, const MatchPlan& plan) {
  std::string option = absl::StrCat("max_memory ", plan.max_memory.value_or(kUsualMaxMemory));
  for (const std::string& given : entrant.options) {
    if (absl::StartsWithIgnoreCase(given, "max_memory ")) option = given;
  }
  return absl::StrCat("INFO ", option, "\n");
}

// A number too large to read is still a number, and off the board.
std::optional<int> parse_coordinate(absl::string_view text) {
  const absl::StatusOr<std::int64_t> number = parse_integer(text, -1'000'000, 1'000'000);
  if (number.ok()) return static_cast<int>(*number);
  return absl::IsOutOfRange(number.status()) ? std::optional(-1) : std::nullopt;
}

// "7,7", "7, 7" or "7,7 8,8 9,9".
std::optional<Stones> parse_stones(absl::string_view line) {
  const std::vector<absl::string_view> fields =
      absl::StrSplit(line, absl::ByAnyChar(" \t,"), absl::SkipEmpty());
  if (fields.empty() || std::ranges::count(line, ',') * 2 != std::ssize(fields)) {
    return std::nullopt;
  }
  Stones stones;
  for (std::size_t i = 0; i < fields.size(); i += 2) {
    const std::optional<int> x = parse_coordinate(fields[i]);
    const std::optional<int> y = parse_coordinate(fields[i + 1]);
    if (!x || !y) return std::nullopt;
    stones.push_back({*x, *y});
  }
  return stones;
}

bool is_complaint(absl::string_view line) {
  return absl::StartsWithIgnoreCase(line, "ERROR") || absl::StartsWithIgnoreCase(line, "UNKNOWN");
}

Forfeit refusal(absl::string_view line) {
  constexpr std::size_t kMostShown = 200;
  return {Ending::kRefusal, "answered " + printable(line.substr(0, kMostShown))};
}

}  // namespace

Contestant::Contestant(const Entrant& entrant, const Arena& arena, std::string label)
    : entrant_(&entrant),
      arena_(&arena),
      label_(std::move(label)),
      launched_(arena.clock->now()),
      process_(entrant.command, *arena.watchdog) {}

// Its input stays open meanwhile, as under other managers.
Contestant::~Contestant() {
  set_waiting(false);
  send("END\n");
  const TimePoint deadline = arena_->clock->now() + kExitTime;
  while (arena_->clock->now() < deadline && !arena_->is_called_off() && !process_.has_exited() &&
         process_.read(10ms, unread_) != ChildProcess::Read::kClosed) {
    unread_.clear();
  }
}

void Contestant::send(const std::string& lines) {
  process_.write(lines);
  if (!arena_->log) return;
  for (const absl::string_view line : absl::StrSplit(lines, '\n', absl::SkipEmpty())) {
    arena_->log(absl::StrCat(label_, " <- ", line));
  }
}

// The memory limit goes first, so that an engine's setting up of its tables is not charged to a
// move.
std::optional<Forfeit> Contestant::start() {
  const auto [width, height] = arena_->plan->size;
  // Without its length, a small board would be refused.
  const Rule rule = arena_->plan->rule;
  if (!is_five_in_a_row(rule)) send(absl::StrCat("INFO connect ", row_length_of(rule), "\n"));
  send(memory_limit_of(*entrant_, *arena_->plan) +
       (width == height ? absl::StrCat("START ", width, "\n")
                        : absl::StrCat("RECTSTART ", width, ",", height, "\n")));
  TimePoint deadline = launched_ + kStartTime + arena_->plan->grace;
  Answer answer = await(deadline, [&](absl::string_view line) -> std::optional<Answer> {
    if (absl::EqualsIgnoreCase(line, "OK")) return Stones();
    if (is_complaint(line)) {
      deadline = std::min(deadline, arena_->clock->now() + kTimeAfterComplaint);
    }
    return std::nullopt;
  });
  start_time_ = arena_->clock->now() - launched_;
  if (auto* forfeit = std::get_if<Forfeit>(&answer)) {
    return Forfeit{forfeit->kind, forfeit->reason + " at START"};
  }
  set_waiting(true);
  send_settings();
  return std::nullopt;
}

void Contestant::send_settings() {
  const EngineLimits& limits = entrant_->limits;
  std::string lines = absl::StrCat(
      "INFO timeout_turn ", in_milliseconds(turn_time_of(limits)), "\nINFO timeout_match ",
      in_milliseconds(limits.match_time.value_or(Duration::zero())),
      "\nINFO game_type 1\nINFO rule ", code_of(arena_->plan->rule), "\n");
  if (limits.nodes) absl::StrAppend(&lines, "INFO max_node ", *limits.nodes, "\n");
  if (limits.depth) absl::StrAppend(&lines, "INFO max_depth ", *limits.depth, "\n");
  for (const std::string& option : entrant_->options) {
    absl::StrAppend(&lines, "INFO ", option, "\n");
  }
  send(lines);
}

Answer Contestant::ask_for_move(std::span<const Point> moves) {
  std::string request = "BEGIN\n";
  if (known_moves_ && *known_moves_ + 1 == moves.size()) {
    request = absl::StrCat("TURN ", format_xy(moves.back()), "\n");
  } else if (!moves.empty()) {
    request = "BOARD\n";
    for (std::size_t i = 0; i < moves.size(); ++i) {
      absl::StrAppend(&request, format_xy(moves[i]), (moves.size() - i) % 2 == 0 ? ",1\n" : ",2\n");
    }
    request += "DONE\n";
  }
  known_moves_ = moves.size() + 1;

  return ask(request, [&](absl::string_view line) -> std::optional<Answer> {
    const SplitLine split = split_first_word(line);
    const bool is_suggestion = split.word == "SUGGEST";
    const std::optional<Stones> stones = parse_stones(is_suggestion ? split.rest : line);
    if (!stones || stones->size() != 1) return std::nullopt;
    if (!is_suggestion) return *stones;
    send(absl::StrCat("PLAY ", stones->front().x, ",", stones->front().y, "\n"));
    return std::nullopt;
  });
}

Answer Contestant::ask_swap2(std::span<const Point> stones) {
  std::string request = "SWAP2BOARD\n";
  for (const Point stone : stones) absl::StrAppend(&request, format_xy(stone), "\n");
  return ask(request + "DONE\n", [](absl::string_view line) -> std::optional<Answer> {
    if (absl::EqualsIgnoreCase(line, "SWAP")) return Stones();
    if (const std::optional<Stones> offered = parse_stones(line)) return *offered;
    return std::nullopt;
  });
}

std::optional<Duration> Contestant::time_left() const {
  const std::optional<Duration> match_time = entrant_->limits.match_time;
  return match_time ? std::optional(*match_time - start_time_ - thinking_time_) : std::nullopt;
}

Answer Contestant::ask(const std::string& request, const Interpreter& interpret) {
  drop_unasked_output();
  const std::optional<Duration> left = time_left();
  const Duration turn_time = turn_time_of(entrant_->limits);
  const Duration allowed = std::min(turn_time, left.value_or(turn_time)) + arena_->plan->grace;

  const TimePoint asked = arena_->clock->now();
  send(absl::StrCat("INFO time_left ", left ? in_milliseconds(*left) : kUnlimitedMilliseconds, "\n",
                    request));
  set_waiting(false);
  Answer answer = await(asked + allowed, interpret);
  last_time_ = arena_->clock->now() - asked;
  set_waiting(true);
  thinking_time_ += last_time_;

  if (std::optional<Forfeit> overrun = check_memory()) return *std::move(overrun);
  const auto* forfeit = std::get_if<Forfeit>(&answer);
  if (forfeit == nullptr ? last_time_ <= allowed : forfeit->kind != Ending::kTimeout) return answer;
  return Forfeit{Ending::kTimeout,
                 absl::StrCat("gave no move within ",
                              std::max<std::int64_t>(in_milliseconds(allowed), 0), " ms")};
}

void Contestant::set_waiting(bool is_waiting) {
  if (arena_->plan->freezes) process_.set_frozen(is_waiting);
}

std::optional<Forfeit> Contestant::check_memory() const {
  const std::optional<std::int64_t> limit = arena_->plan->max_memory;
  if (!limit) return std::nullopt;
  const std::size_t peak = process_.peak_memory().value_or(0);
  if (std::cmp_less_equal(peak, *limit)) return std::nullopt;
  return Forfeit{Ending::kMemory,
                 absl::StrCat("used ", peak >> 10, " KB of ", *limit >> 10, " KB")};
}

// A complaint may be about an INFO, so it forfeits only if no answer follows.
Answer Contestant::await(const TimePoint& deadline, const Interpreter& interpret) {
  std::optional<Forfeit> complaint;
  for (bool is_closed = false;;) {
    while (const std::optional<std::string> line = take_line()) {
      if (std::optional<Answer> answer = interpret(*line)) return *std::move(answer);
      if (is_complaint(*line)) complaint = refusal(*line);
    }
    if (is_closed) {
      return complaint.value_or(
          Forfeit{Ending::kCrash, "closed its output, and ended with " + process_.kill()});
    }
    const Duration left = deadline - arena_->clock->now();
    if (left < Duration::zero() || arena_->is_called_off()) {
      return complaint.value_or(Forfeit{Ending::kTimeout, "gave no answer"});
    }
    const ChildProcess::Read read = process_.read(std::min(left, kLongestSleep), unread_);
    // A process that it started may hold the pipe open after it has gone.
    is_closed = read == ChildProcess::Read::kClosed ||
                (read == ChildProcess::Read::kNothingYet && process_.has_exited() &&
                 process_.read({}, unread_) != ChildProcess::Read::kData);
    if (is_closed) unread_ += '\n';
  }
}

std::optional<std::string> Contestant::take_line() {
  for (std::size_t end = 0;
       (end = unread_.find_first_of("\r\n", read_up_to_)) != std::string::npos;) {
    std::string line = unread_.substr(read_up_to_, end - read_up_to_);
    read_up_to_ = end + 1;
    absl::StripAsciiWhitespace(&line);
    if (line.empty()) continue;
    if (arena_->log && ++lines_logged_ <= kMostLinesLoggedPerRequest) {
      arena_->log(absl::StrCat(label_, " -> ", printable(line)));
    }
    return line;
  }
  // The middle of an endless line is dropped. Its start stays, so that its end passes for no move.
  unread_ = unread_.substr(std::exchange(read_up_to_, 0), kMaxLineBytes);
  return std::nullopt;
}

// Reads no more than a full pipe, since the engine may refill it as fast.
void Contestant::drop_unasked_output() {
  constexpr int kMostReads = 8;
  for (int reads = 0; reads < kMostReads; ++reads) {
    const bool has_more = process_.read({}, unread_) == ChildProcess::Read::kData;
    while (take_line()) {
    }
    if (!has_more) break;
  }
  lines_logged_ = 0;
}

}  // namespace dolmen::gomoku
