#include "protocol/gomoku/notation.h"

#include <algorithm>
#include <chrono>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/keyed_array.h"
#include "protocol/text.h"

namespace dolmen::gomoku {
namespace {

struct RuleLabel {
  absl::string_view name;
  int code;
};

constexpr KeyedArray<Rule, RuleLabel, kRules.size()> kRuleLabels = {
    {{{"freestyle", 0}, {"standard", 1}, {"renju", 4}, {"caro-overline", 8}, {"caro", 9}}}};

// Removes one move from the front of `text`.
absl::StatusOr<Point> take_pos_move(absl::string_view& text, BoardSize size) {
  const absl::string_view move = text.substr(0, text.find_first_not_of("0123456789", 1));
  text.remove_prefix(move.size());
  int row = 0;
  if (!absl::ascii_isalpha(move.front()) || !absl::SimpleAtoi(move.substr(1), &row)) {
    return absl::InvalidArgumentError(absl::StrCat(in_quotes(move), " is not a move such as h8"));
  }
  const int column = absl::ascii_tolower(move.front()) - 'a';
  if (!size.contains(column, row - 1)) {
    return absl::OutOfRangeError(absl::StrCat(move, " is off the ", format_size(size), " board"));
  }
  return Point(column, row - 1);
}

}  // namespace

std::string format_xy(Point point) { return absl::StrCat(point.x(), ",", point.y()); }

std::string format_pos(Point point) {
  return absl::StrFormat("%c%d", 'a' + point.x(), point.y() + 1);
}

std::string format_pos(std::span<const Point> points, absl::string_view separator) {
  return absl::StrJoin(points, separator,
                       [](std::string* text, Point point) { *text += format_pos(point); });
}

std::string format_size(BoardSize size) { return absl::StrCat(size.width, "x", size.height); }

std::string format_score(Score score) {
  if (!score.is_decided()) return absl::StrFormat("%+d", score.units());
  return absl::StrCat(score.is_win() ? "+M" : "-M", score.plies_to_end());
}

std::uint64_t nodes_per_second(std::uint64_t nodes, Duration elapsed) {
  const std::chrono::duration<double> seconds = std::max(elapsed, Duration(1));
  return static_cast<std::uint64_t>(static_cast<double>(nodes) / seconds.count());
}

std::string format_search(const SearchResult& result) {
  return absl::StrFormat(
      "depth %d-%d eval %s nodes %d nps %d time %d pv %s", result.depth, result.longest_line,
      format_score(result.score), result.nodes, nodes_per_second(result.nodes, result.elapsed),
      result.elapsed / std::chrono::milliseconds(1), format_pos(result.line, " "));
}

absl::string_view name_of(Rule rule) { return kRuleLabels[rule].name; }

int code_of(Rule rule) { return kRuleLabels[rule].code; }

absl::StatusOr<Rule> rule_from_code(std::int64_t code) {
  for (const Rule rule : kRules) {
    if (code_of(rule) == code) return rule;
  }
  const std::string supported = absl::StrJoin(kRules, ", ", [](std::string* text, Rule rule) {
    absl::StrAppend(text, code_of(rule), " (", name_of(rule), ")");
  });
  return absl::InvalidArgumentError(
      absl::StrCat("unsupported rule ", code, "; the rules are ", supported));
}

absl::StatusOr<Point> point_on_board(int x, int y, BoardSize size) {
  if (size.contains(x, y)) return Point(x, y);
  return absl::OutOfRangeError(
      absl::StrCat("the point ", x, ",", y, " is off the ", format_size(size), " board"));
}

absl::StatusOr<Position> parse_pos(absl::string_view text, BoardSize size, Rule rule) {
  Position position(size, rule);
  while (!text.empty()) {
    const absl::StatusOr<Point> move = take_pos_move(text, size);
    if (!move.ok()) return move.status();
    if (position.at(*move) != Cell::kEmpty) {
      return absl::InvalidArgumentError(absl::StrCat(format_pos(*move), " is played twice"));
    }
    position.play(*move);
  }
  return position;
}

}  // namespace dolmen::gomoku
