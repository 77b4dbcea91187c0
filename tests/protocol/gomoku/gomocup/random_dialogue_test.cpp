// Random commands, good and bad, against a model of the stones, their colours and each reply.

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "engine/gomoku/referee.h"
#include "gmock/gmock.h"
#include "protocol/gomoku/gomocup/session.h"
#include "protocol/gomoku/notation.h"
#include "rapidcheck/gtest.h"
#include "tests/support/dialogue.h"
#include "tests/support/random.h"

namespace dolmen::gomoku {
namespace {

bool one_time_in(int times) { return random_between(1, times) == 1; }

template <typename Item, std::size_t kCount>
Item one_of(const std::array<Item, kCount>& items) {
  return items[random_between(0, kCount - 1)];
}

// What the engine should hold.
struct ModelTable {
  std::vector<std::pair<Point, Cell>> stones;
  Colour to_move = Colour::kBlack;
  // None while either player may make the next move.
  std::optional<Colour> engine;
  // Of each stone, for as long as the table is just as YXBOARD set it up.
  std::vector<command::Owner> owners;

  bool holds(Point point) const {
    return std::ranges::any_of(stones, [&](const auto& stone) { return stone.first == point; });
  }
  void place(Point point, Colour colour) {
    stones.emplace_back(point, stone_of(colour));
    to_move = opposite(colour);
    owners.clear();
  }
};

// Sends one command at a time, and keeps the table as docs/protocol.md describes it.
class ModelManager {
 public:
  void send_random_command() {
    constexpr std::array kCommands = {
        &ModelManager::start,       &ModelManager::begin,      &ModelManager::board,
        &ModelManager::turn,        &ModelManager::turn,       &ModelManager::turn,
        &ModelManager::turn,        &ModelManager::takeback,   &ModelManager::takeback,
        &ModelManager::play,        &ModelManager::set_rule,   &ModelManager::nonsense,
        &ModelManager::yxboard,     &ModelManager::analyse,    &ModelManager::balance_two,
        &ModelManager::swap2_board, &ModelManager::swap2_step, &ModelManager::show_forbidden,
        &ModelManager::name_colour};
    if (!size_ && !one_time_in(4)) start();
    if (table_.stones.empty()) {
      table_ = {.to_move = named_colour_.value_or(Colour::kBlack), .engine = named_colour_};
    }
    (this->*one_of(kCommands))();
  }

  // A reply too many would come before this one.
  void expect_no_more() {
    engine_.say("ABOUT\nEND\n");
    RC_ASSERT(engine_.reply().starts_with("name="));
    RC_ASSERT(engine_.reply() == "(exit)");
  }

 private:
  using Owner = command::Owner;

  // The lines of a BOARD block, and what they set up.
  struct Block {
    std::string text;
    ModelTable table;
    bool is_valid = true;
  };

  void say(const std::string& command) {
    RC_LOG() << command << '\n';
    engine_.say(command + "\n");
  }

  bool expect(const std::string& command, bool is_valid, const std::string& answer = "OK") {
    say(command);
    const std::string reply = engine_.reply();
    RC_LOG() << reply << '\n';
    RC_ASSERT((is_valid ? reply == answer : reply.starts_with("ERROR ")));
    return is_valid;
  }

  static Point random_point() { return {random_between(0, 7), random_between(0, 7)}; }

  bool is_free(const ModelTable& table, Point point) const {
    return size_ && size_->contains(point.x(), point.y()) && !table.holds(point);
  }

  Position position_of(const ModelTable& table) const {
    Position position(*size_, rule_with_code(rule_code_ & ~kContinuousBit).value());
    for (const auto& [point, cell] : table.stones) position.set(point, cell);
    position.set_to_move(table.to_move);
    return position;
  }

  void start() {
    const BoardSize size = {random_between(2, 9), random_between(4, 9)};
    const bool fits_five = size.width >= 3 && std::max(size.width, size.height) >= 5;
    if (expect(absl::StrCat("RECTSTART ", size.width, ",", size.height), fits_five)) {
      size_ = size;
      table_ = {};
    }
  }

  void begin() { expect_move("BEGIN", size_ && table_.stones.empty(), table_); }

  void turn() {
    const Point point = random_point();
    ModelTable table = table_;
    table.place(point, table.engine ? opposite(*table.engine) : table.to_move);
    expect_move("TURN " + format_xy(point), is_free(table_, point), table);
  }

  Colour engines_colour(std::vector<Owner> owners) const {
    if (named_colour_) return *named_colour_;
    const auto all_stones = owners.size();
    if (std::erase(owners, Owner::kNobody) > 0 && (rule_code_ & kContinuousBit) != 0) {
      return all_stones % 2 == 0 ? Colour::kBlack : Colour::kWhite;
    }
    const auto lead = std::ssize(owners) - (2 * std::ranges::count(owners, Owner::kEngine));
    if (!owners.empty() && owners == owners_by_turns(std::ssize(owners), false)) {
      return Colour::kWhite;
    }
    const bool is_black = lead == 0 || (lead != 1 && owners.front() == Owner::kEngine);
    return is_black ? Colour::kBlack : Colour::kWhite;
  }

  // Gives each stone the colour of its owner.
  void colour_in(ModelTable& table) const {
    const std::vector<Owner>& owners = table.owners;
    table.to_move = engines_colour(owners);
    for (std::size_t i = 0; i < owners.size(); ++i) {
      const Colour colour = owners[i] == Owner::kEngine ? table.to_move : opposite(table.to_move);
      table.stones[i].second = owners[i] == Owner::kNobody ? Cell::kWall : stone_of(colour);
    }
    if (!owners.empty() && owners.back() != Owner::kOpponent) table.engine = table.to_move;
  }

  // Now and then it lists a point that is taken or off the board.
  Block block_of(const std::vector<Owner>& owners) const {
    Block block = {.table = {.owners = owners}, .is_valid = size_.has_value()};
    for (const Owner owner : owners) {
      Point point = random_point();
      while (size_ && !is_free(block.table, point) && !one_time_in(2000)) point = random_point();
      block.is_valid = block.is_valid && is_free(block.table, point);
      block.table.stones.emplace_back(point, Cell::kEmpty);
      absl::StrAppend(&block.text, format_xy(point), ",", static_cast<int>(owner), "\n");
    }
    colour_in(block.table);
    return block;
  }

  static std::vector<Owner> owners_by_turns(std::ptrdiff_t count, bool engine_is_first) {
    std::vector<Owner> owners;
    for (bool is_own = engine_is_first; std::ssize(owners) < count; is_own = !is_own) {
      owners.push_back(is_own ? Owner::kEngine : Owner::kOpponent);
    }
    return owners;
  }

  Block random_block() const {
    const int room = size_ ? std::min(size_->width, 8) * std::min(size_->height, 8) : 9;
    std::vector<Owner> owners = owners_by_turns(random_between(0, room), one_time_in(2));
    const bool has_dead_stones = one_time_in(4);
    const bool is_jumbled = one_time_in(2);
    for (Owner& owner : owners) {
      if (is_jumbled) owner = one_time_in(2) ? Owner::kEngine : Owner::kOpponent;
      if (has_dead_stones && one_time_in(5)) owner = Owner::kNobody;
    }
    return block_of(owners);
  }

  void board() {
    const Block block = random_block();
    expect_move("BOARD\n" + block.text + "DONE", block.is_valid, block.table);
  }

  void set_up(const Block& block) {
    const std::string command = "YXBOARD\n" + block.text + "DONE";
    if (block.is_valid) {
      say(command);
      table_ = block.table;
    } else {
      expect(command, false);
    }
  }

  void yxboard() { set_up(random_block()); }

  void takeback() {
    auto& stones = table_.stones;
    const Point point = !stones.empty() && one_time_in(2) ? stones.back().first : random_point();
    if (!expect("TAKEBACK " + format_xy(point), table_.holds(point))) return;
    const auto stone = std::ranges::find(stones, point, &std::pair<Point, Cell>::first);
    if (stone->second == Cell::kBlack) table_.to_move = Colour::kBlack;
    if (stone->second == Cell::kWhite) table_.to_move = Colour::kWhite;
    stones.erase(stone);
    table_.owners.clear();
  }

  void play() {
    const Point point = random_point();
    if (expect("PLAY " + format_xy(point), is_free(table_, point), format_xy(point))) {
      table_.engine = table_.engine.value_or(table_.to_move);
      table_.place(point, *table_.engine);
    }
  }

  void set_rule() {
    const int code = one_of(std::array{0, 1, 4, 4, 4, 4, 6, 8, 9, 77});
    say(absl::StrCat("INFO rule ", code, "\nINFO no_such_key 1"));
    has_bad_info_ = code == 77;
    if (!has_bad_info_) rule_code_ = code;
    if (!table_.owners.empty()) colour_in(table_);
  }

  void name_colour() {
    named_colour_.reset();
    if (one_time_in(2)) named_colour_ = one_of(kColours);
    say(absl::StrCat("INFO to_move ", named_colour_ ? name_of(*named_colour_) : "auto"));
    if (!table_.owners.empty()) colour_in(table_);
  }

  void nonsense() {
    expect(one_of(std::array{"TURN", "TURN 1;2", "START x", "BOARD\n1,1\nDONE"}), false);
    engine_.say("FROBNICATE\n");
    RC_ASSERT(engine_.reply().starts_with("UNKNOWN "));
  }

  void show_forbidden() {
    std::string points;
    for (const Point point : size_ ? size_->points() : std::vector<Point>()) {
      if (!table_.holds(point) && referee::is_forbidden(position_of(table_), point)) {
        absl::StrAppendFormat(&points, "%02d%02d", point.x(), point.y());
      }
    }
    expect("YXSHOWFORBID", size_.has_value(), "FORBID " + points + ".");
  }

  void analyse() {
    if (!request(one_of(std::array{"YXNBEST 2", "YXSEARCHDEFEND", "YXBALANCEONE 0"}),
                 size_.has_value(), table_)) {
      return;
    }
    table_.engine = table_.to_move;
    RC_ASSERT(place_all(engine_.reply()) == 1);
  }

  void balance_two() {
    if (!request("YXBALANCETWO 0", size_.has_value(), table_)) return;
    table_.engine.reset();
    RC_ASSERT(place_all(engine_.reply()) <= 2);
  }

  void swap2_board() {
    const int count = one_of(std::array{0, 3, 3, 5, 5, 4});
    ModelTable table;
    std::string command = "SWAP2BOARD\n";
    bool is_valid = size_ && count != 4;
    for (const auto& [point, cell] : block_of(owners_by_turns(count, true)).table.stones) {
      is_valid = is_valid && is_free(table, point);
      table.place(point, table.to_move);
      command += format_xy(point) + "\n";
    }
    if (!request(command + "DONE", is_valid, table)) return;
    const std::string reply = engine_.reply();
    const int placed = reply == "SWAP" ? 0 : place_all(reply);
    RC_ASSERT((count == 0 ? placed == 3 : placed <= (count == 3 ? 2 : 1)));
    if (placed <= 1) table_.engine = placed == 0 ? Colour::kBlack : Colour::kWhite;
  }

  void swap2_step() {
    const int step = random_between(1, 3);
    const int count = std::array{0, 3, 5}.at(step - 1);
    if (!one_time_in(5)) set_up(block_of(owners_by_turns(count, false)));
    const ModelTable table = step == 1 ? ModelTable() : table_;
    const bool is_valid = size_ && std::ssize(table.stones) == count;
    if (!request(absl::StrCat("YXSWAP2STEP", step), is_valid, table)) return;

    RC_ASSERT(engine_.line().starts_with("MESSAGE depth "));
    std::string line = engine_.line();
    if (step > 1 && line.starts_with(absl::StrCat("MESSAGE SWAP2 SWAP", step - 1))) {
      table_.engine = line.ends_with(" YES") ? Colour::kBlack : Colour::kWhite;
      return;
    }
    RC_ASSERT(step < 3);
    table_.engine.reset();
    for (int number = count + 1; number <= (step == 1 ? 3 : 5); ++number) {
      if (number > count + 1) line = engine_.line();
      const std::string start = absl::StrCat("MESSAGE SWAP2 MOVE", number, " ");
      RC_ASSERT(line.starts_with(start));
      place_all(absl::StrReplaceAll(line.substr(start.size()), {{" ", ","}}));
    }
  }

  // With one thread and a limit of nodes, a search of the model's position must give the very same
  // move and score. It would not if a stone had another colour, or the other side were to move.
  void expect_move(const std::string& command, bool is_valid, const ModelTable& table) {
    if (!request(command, is_valid, table)) return;
    const std::string reply = engine_.reply();
    if (repeatable_nodes_) {
      const test::FakeClock clock;
      const SearchResult expected = Searcher(clock, {.table_bytes = 1 << 20})
                                        .search(position_of(table), {.nodes = repeatable_nodes_});
      RC_ASSERT(engine_.last_message() == "MESSAGE " + format_search(expected));
    }
    table_.engine = table_.to_move;
    RC_ASSERT(place_all(reply) == 1);
  }

  // Returns whether an answer is due, for which `table` is then the position.
  bool request(const std::string& command, bool is_valid, const ModelTable& table) {
    const bool is_reported = is_valid && std::exchange(has_bad_info_, false);
    if (!is_valid || is_reported || std::cmp_equal(table.stones.size(), size_->area())) {
      return expect(command, false);
    }
    table_ = table;
    table_.owners.clear();
    repeatable_nodes_.reset();
    if (!one_time_in(4)) {
      repeatable_nodes_ = random_between(1, 300);
      say(absl::StrCat("YXHASHCLEAR\nINFO thread_num 1\nINFO hash_size 1024\nINFO max_node ",
                       *repeatable_nodes_, "\n", command));
      return true;
    }
    // The clock stands still, so a search without a limit of nodes goes on until it is stopped.
    say(absl::StrCat("INFO thread_num ", random_between(1, 2), "\nINFO hash_size ",
                     random_between(1, 2) << 10, "\nINFO max_node 0\n", command));
    // What comes during a search must not touch it.
    say(absl::StrCat("INFO rule ", one_of(std::array{0, 4, 77}), "\nINFO rule ", rule_code_));
    engine_.say("YXSTOP\n", std::chrono::milliseconds(50));
    return true;
  }

  // Plays the points of a reply in turn, and counts them. Each must be legal, if any point is.
  int place_all(const std::string& reply) {
    RC_LOG() << reply << '\n';
    int count = 0;
    for (const absl::string_view named : absl::StrSplit(reply, ' ')) {
      const Position position = position_of(table_);
      const auto is_allowed = [&](Point point) {
        return referee::judge(position, point) != referee::Verdict::kForbidden;
      };
      std::vector<Point> empty = size_->points();
      std::erase_if(empty, [&](Point point) { return table_.holds(point); });
      const auto move = std::ranges::find_if(empty, [&](Point p) { return format_xy(p) == named; });
      RC_ASSERT((move != empty.end()));
      RC_ASSERT(is_allowed(*move) || std::ranges::none_of(empty, is_allowed));
      table_.place(*move, table_.to_move);
      ++count;
    }
    return count;
  }

  test::Dialogue engine_{[](auto input, std::ostream& output, const Clock& clock) {
    Session(std::move(input), output, clock, {.max_threads = 2}).run();
  }};
  std::optional<BoardSize> size_;
  int rule_code_ = 0;
  std::optional<Colour> named_colour_;
  ModelTable table_;
  bool has_bad_info_ = false;
  // The limit of the last request, unless that was stopped instead.
  std::optional<std::uint64_t> repeatable_nodes_;
};

RC_GTEST_PROP(RandomDialogue, GetsOneRightReplyToEachRequest, ()) {
  ModelManager manager;
  for (int count = random_between(1, 50); count > 0; --count) manager.send_random_command();
  manager.expect_no_more();
}

}  // namespace
}  // namespace dolmen::gomoku
