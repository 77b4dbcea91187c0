// Random commands, good and bad, against a model of what each must be answered with.

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/gomoku/referee.h"
#include "gmock/gmock.h"
#include "protocol/gomoku/gomocup/session.h"
#include "protocol/gomoku/notation.h"
#include "rapidcheck/gtest.h"
#include "tests/support/dialogue.h"
#include "tests/support/random.h"

namespace dolmen::gomoku {
namespace {

// Sends one command at a time, and keeps the board that the engine should have.
class ModelManager {
 public:
  void send_random_command() {
    constexpr std::array kCommands = {
        &ModelManager::start,    &ModelManager::begin,    &ModelManager::board,
        &ModelManager::turn,     &ModelManager::turn,     &ModelManager::turn,
        &ModelManager::turn,     &ModelManager::takeback, &ModelManager::play,
        &ModelManager::set_rule, &ModelManager::nonsense};
    (this->*kCommands[random_between(0, kCommands.size() - 1)])();
  }

  // A reply too many would come before this one.
  void expect_no_more() {
    engine_.say("ABOUT\nEND\n");
    RC_ASSERT(engine_.reply().starts_with("name="));
    RC_ASSERT(engine_.reply() == "(exit)");
  }

 private:
  struct Stone {
    Point point;
    bool is_engines = false;
  };

  bool expect(const std::string& command, bool is_valid, const std::string& answer = "OK") {
    RC_LOG() << command << '\n';
    engine_.say(command + "\n");
    const std::string reply = engine_.reply();
    RC_ASSERT((is_valid ? reply == answer : reply.starts_with("ERROR ")));
    return is_valid;
  }

  static Point random_point() { return {random_between(0, 7), random_between(0, 7)}; }

  static bool holds(const std::vector<Stone>& stones, Point point) {
    return std::ranges::count(stones, point, &Stone::point) > 0;
  }

  bool is_free(const std::vector<Stone>& stones, Point point) const {
    return size_ && size_->contains(point.x(), point.y()) && !holds(stones, point);
  }

  void start() {
    const BoardSize size = {random_between(2, 9), random_between(4, 9)};
    const bool fits_five = size.width >= 3 && std::max(size.width, size.height) >= 5;
    if (expect(absl::StrCat("RECTSTART ", size.width, ",", size.height), fits_five)) {
      size_ = size;
      stones_.clear();
    }
  }

  void begin() { request("BEGIN", size_ && stones_.empty(), {}); }

  void turn() {
    const Point point = random_point();
    std::vector<Stone> stones = stones_;
    stones.push_back({point, false});
    request("TURN " + format_xy(point), is_free(stones_, point), stones);
  }

  // Now and then it lists a point that is taken or off the board.
  void board() {
    std::vector<Stone> stones;
    std::string command = "BOARD\n";
    bool is_valid = size_.has_value();
    for (int tries = random_between(0, 90); tries > 0; --tries) {
      const Stone stone = {random_point(), random_between(0, 1) == 0};
      if (!is_free(stones, stone.point) && random_between(0, 200) > 0) continue;
      is_valid = is_valid && is_free(stones, stone.point);
      stones.push_back(stone);
      absl::StrAppend(&command, format_xy(stone.point), stone.is_engines ? ",1\n" : ",2\n");
    }
    request(command + "DONE", is_valid, stones);
  }

  void takeback() {
    const bool is_last = !stones_.empty() && random_between(0, 1) == 0;
    const Point point = is_last ? stones_.back().point : random_point();
    if (expect("TAKEBACK " + format_xy(point), holds(stones_, point))) {
      std::erase_if(stones_, [&](Stone stone) { return stone.point == point; });
    }
  }

  void play() {
    const Point point = random_point();
    if (expect("PLAY " + format_xy(point), is_free(stones_, point), format_xy(point))) {
      stones_.push_back({point, true});
    }
  }

  void set_rule() {
    constexpr std::array kCodes = {0, 1, 4, 4, 8, 9, 77};
    const int code = kCodes[random_between(0, kCodes.size() - 1)];
    engine_.say(absl::StrCat("INFO rule ", code, "\nINFO no_such_key 1\n"));
    has_bad_info_ = code == 77;
    rule_ = rule_from_code(code).value_or(rule_);
  }

  void nonsense() {
    constexpr std::array kMalformed = {"TURN", "TURN 1;2", "START x", "BOARD\n1,1\nDONE"};
    expect(kMalformed[random_between(0, kMalformed.size() - 1)], false);
    engine_.say("FROBNICATE\n");
    RC_ASSERT(engine_.reply().starts_with("UNKNOWN "));
  }

  // The clock stands still, so a search without a limit of nodes goes on until it is stopped.
  void request(const std::string& command, bool is_valid, std::vector<Stone> stones) {
    const bool is_reported = is_valid && std::exchange(has_bad_info_, false);
    if (!is_valid || is_reported || std::cmp_equal(stones.size(), size_->area())) {
      expect(command, false);
      return;
    }
    RC_LOG() << command << '\n';
    const bool is_endless = random_between(0, 2) == 0;
    engine_.say(absl::StrCat("INFO thread_num ", random_between(1, 2), "\nINFO hash_size ",
                             random_between(1, 2) << 10, "\nINFO max_node ",
                             is_endless ? 0 : random_between(1, 300), "\n", command, "\n"));
    const Position position = position_of(stones);
    if (random_between(0, 2) == 0) set_rule();
    if (is_endless) engine_.say("YXSTOP\n", std::chrono::milliseconds(50));

    stones.push_back({legal_move_named(engine_.reply(), position), true});
    stones_ = stones;
  }

  static Point legal_move_named(const std::string& reply, const Position& position) {
    std::optional<Point> move;
    bool has_allowed_point = false;
    const auto is_allowed = [&](Point point) {
      return referee::judge(position, point) != referee::Verdict::kForbidden;
    };
    for (const Point point : position.size().points()) {
      if (position.at(point) != Cell::kEmpty) continue;
      if (format_xy(point) == reply) move = point;
      has_allowed_point = has_allowed_point || is_allowed(point);
    }
    RC_LOG() << reply << '\n';
    RC_ASSERT(move.has_value());
    RC_ASSERT(is_allowed(*move) || !has_allowed_point);
    return *move;
  }

  Position position_of(const std::vector<Stone>& stones) const {
    const auto lead =
        std::ssize(stones) - (2 * std::ranges::count(stones, true, &Stone::is_engines));
    const bool is_black = lead == 0 || (lead != 1 && stones.front().is_engines);
    Position position(*size_, rule_);
    position.set_to_move(is_black ? Colour::kBlack : Colour::kWhite);
    for (const auto [point, is_engines] : stones) {
      position.set(point, stone_of(is_engines == is_black ? Colour::kBlack : Colour::kWhite));
    }
    return position;
  }

  test::Dialogue engine_{[](auto input, std::ostream& output, const Clock& clock) {
    run_session(std::move(input), output, clock, {.max_threads = 2});
  }};
  std::optional<BoardSize> size_;
  Rule rule_ = Rule::kFreestyle;
  std::vector<Stone> stones_;
  bool has_bad_info_ = false;
};

RC_GTEST_PROP(RandomDialogue, GetsOneRightReplyToEachRequest, ()) {
  ModelManager manager;
  for (int count = random_between(1, 40); count > 0; --count) manager.send_random_command();
  manager.expect_no_more();
}

}  // namespace
}  // namespace dolmen::gomoku
