#include "protocol/gomoku/formats/move_lists.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "protocol/gomoku/notation.h"
#include "protocol/text/text.h"

namespace dolmen::gomoku {
namespace {

constexpr absl::string_view kDigits = "0123456789";
constexpr absl::string_view kSeparators = " \t,;\"";

// A spreadsheet writes its errors with a "#" too, and they stand where a move has been lost.
absl::string_view without_comment(absl::string_view line) {
  const absl::string_view comment =
      line.substr(std::min({line.find('#'), line.find("//"), line.size()}));
  for (const char* error : {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"}) {
    if (absl::StartsWith(comment, error)) return line;
  }
  return absl::StripAsciiWhitespace(line.substr(0, line.size() - comment.size()));
}

// An empty field between two numbers would shift all later ones into the wrong role.
bool has_gap(absl::string_view offsets) {
  int commas = 0;
  bool has_begun = false;
  for (const char next : offsets) {
    if (next == ',' || next == ';') ++commas;
    if (absl::StrContains(kSeparators, next)) continue;
    if (commas > (has_begun ? 1 : 0)) return true;
    commas = 0;
    has_begun = true;
  }
  return false;
}

bool is_pos(absl::string_view line) { return std::ranges::any_of(line, absl::ascii_isalpha); }

// Removes "12." or "12)" from the front.
std::optional<int> take_move_number(absl::string_view& text) {
  const std::size_t digits = text.find_first_not_of(kDigits);
  int number = 0;
  if (digits == absl::string_view::npos || (text[digits] != '.' && text[digits] != ')') ||
      !absl::SimpleAtoi(text.substr(0, digits), &number)) {
    return std::nullopt;
  }
  text.remove_prefix(digits + 1);
  return number;
}

absl::Status add_pos_moves(absl::string_view text, Origin origin, Record& record) {
  while (!text.empty()) {
    if (kSeparators.find(text.front()) != absl::string_view::npos || text.front() == '-') {
      text.remove_prefix(1);
      continue;
    }
    if (take_move_number(text)) continue;
    const absl::string_view move = text.substr(0, text.find_first_not_of(kDigits, 1));
    int row = 0;
    if (!absl::ascii_isalpha(move.front()) || !absl::SimpleAtoi(move.substr(1), &row)) {
      return absl::InvalidArgumentError(
          absl::StrCat("expected a move such as h8 at ", in_quotes(text)));
    }
    const int column = absl::ascii_tolower(move.front()) - 'a';
    absl::Status status =
        record.add_move(column, row_from(origin, row - 1, record.game.size()), move);
    if (!status.ok()) return status;
    text.remove_prefix(move.size());
  }
  return absl::OkStatus();
}

absl::Status add_offset_moves(absl::string_view text, Record& record) {
  constexpr int kFarthest = 1000;
  if (has_gap(text)) return invalid("a number is missing between two commas");
  std::vector<int> numbers;
  for (const absl::string_view field :
       absl::StrSplit(text, absl::ByAnyChar(kSeparators), absl::SkipEmpty())) {
    const absl::StatusOr<std::int64_t> number = parse_integer(field, -kFarthest, kFarthest);
    if (!number.ok()) return number.status();
    numbers.push_back(static_cast<int>(*number));
    if (numbers.size() < 2) continue;

    const Point centre = record.game.size().centre();
    const absl::Status status = record.add_move(centre.x() + numbers[0], centre.y() + numbers[1],
                                                absl::StrJoin(numbers, ","));
    if (!status.ok()) return in_context("as offsets from the centre", status);
    numbers.clear();
  }
  return numbers.empty() ? absl::OkStatus() : invalid("the last offset has an x but no y");
}

// People also write a game as a column of moves.
bool is_one_move_a_line(absl::string_view text) {
  TextLines lines(text);
  while (const std::optional<NumberedLine> line = lines.next()) {
    const absl::string_view moves = without_comment(line->text);
    if (!moves.empty() && std::ranges::count_if(moves, absl::ascii_isalpha) != 1) return false;
  }
  return true;
}

// A number at the start of a line counts moves, pairs of moves, or the games of a list.
enum class Numbering : std::uint8_t { kStartsGame, kStartsListedGame, kContinuesGame, kBroken };

Numbering numbering_of(absl::string_view line, const std::vector<Record>& records, bool is_list) {
  const int number = take_move_number(line).value_or(1);
  if (number == 1) return Numbering::kStartsGame;
  const std::int64_t played = records.empty() ? 0 : std::ssize(records.back().game.moves());
  if (!is_list && (number == played + 1 || (played % 2 == 0 && number == (played / 2) + 1))) {
    return Numbering::kContinuesGame;
  }
  return number == std::ssize(records) + 1 ? Numbering::kStartsListedGame : Numbering::kBroken;
}

}  // namespace

absl::StatusOr<std::vector<Record>> read_move_lists(absl::string_view text,
                                                    const ReadOptions& options) {
  const bool is_column = !options.expects_openings && is_one_move_a_line(text);
  bool is_list = false;
  std::vector<Record> records;
  TextLines lines(text);
  while (const std::optional<NumberedLine> line = lines.next()) {
    const absl::string_view moves = without_comment(line->text);
    if (moves.find_first_not_of(kSeparators) == absl::string_view::npos) continue;
    const Numbering numbering = numbering_of(moves, records, is_list);
    if (numbering == Numbering::kBroken) {
      return at_line(line->number, invalid("its number is out of sequence"));
    }
    is_list |= numbering == Numbering::kStartsListedGame;
    if (records.empty() || (!is_column && numbering != Numbering::kContinuesGame)) {
      if (records.size() == kMaxRecords) return at_line(line->number, too_many_records());
      records.push_back(
          {Game(options.size.value_or(BoardSize()), options.rule.value_or(Rule::kFreestyle))});
    }
    const absl::Status status = is_pos(moves) ? add_pos_moves(moves, options.origin, records.back())
                                              : add_offset_moves(moves, records.back());
    if (!status.ok()) return at_line(line->number, status);
  }
  for (Record& record : records) record.outcome = record.outcome_on_the_board();
  return records;
}

absl::StatusOr<Point> parse_move(absl::string_view text, BoardSize size, Origin origin) {
  text = absl::StripAsciiWhitespace(text);
  const absl::StatusOr<std::vector<int>> xy = parse_integers(text, "x,y");
  if (xy.ok()) return point_on_board(xy->front(), xy->back(), size);
  int row = 0;
  if (text.empty() || !absl::ascii_isalpha(text.front()) ||
      !absl::SimpleAtoi(text.substr(1), &row)) {
    return invalid(in_quotes(text), " is not a move such as h8 or 7,7");
  }
  const int column = absl::ascii_tolower(text.front()) - 'a';
  if (row < 1 || !size.contains(column, row - 1)) {
    return invalid(in_quotes(text), " is off the ", format_size(size), " board");
  }
  return Point(column, row_from(origin, row - 1, size));
}

std::string PointNames::operator()(Point point) const {
  return format_pos(Point(point.x(), row_from(origin, point.y(), size)));
}

std::string PointNames::operator()(std::span<const Point> line, absl::string_view separator) const {
  return absl::StrJoin(line, separator,
                       [&](std::string* text, Point move) { *text += (*this)(move); });
}

std::string format_pos_string(const Record& record, Origin origin) {
  return PointNames{record.game.size(), origin}(record.game.moves(), "");
}

std::string format_offsets(const Record& record) {
  const Point centre = record.game.size().centre();
  return absl::StrJoin(record.game.moves(), ", ", [&](std::string* text, Point move) {
    absl::StrAppend(text, move.x() - centre.x(), ",", move.y() - centre.y());
  });
}

}  // namespace dolmen::gomoku
