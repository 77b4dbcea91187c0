#include "protocol/gomoku/formats/move_lists.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"

namespace dolmen::gomoku {
namespace {

constexpr absl::string_view kPassName = "pass";
constexpr absl::string_view kDigits = "0123456789";
constexpr absl::string_view kSeparators = " \t,;\"";

absl::string_view without_comment(absl::string_view line) {
  const std::size_t start = std::min({line.find('#'), line.find("//"), line.size()});
  return is_comment(line.substr(start)) ? absl::StripAsciiWhitespace(line.substr(0, start)) : line;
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
    if (absl::StartsWithIgnoreCase(text, kPassName)) {
      RETURN_IF_ERROR(record.add_pass());
      text.remove_prefix(kPassName.size());
      continue;
    }
    const absl::string_view move = text.substr(0, text.find_first_not_of(kDigits, 1));
    int row = 0;
    if (!absl::ascii_isalpha(move.front()) || !absl::SimpleAtoi(move.substr(1), &row)) {
      return invalid("expected a move such as h8 at ", in_quotes(text));
    }
    const int column = absl::ascii_tolower(move.front()) - 'a';
    RETURN_IF_ERROR(record.add_move(column, row_from(origin, row - 1, record.game.size()), move));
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
    ASSIGN_OR_RETURN(const std::int64_t number, parse_integer(field, -kFarthest, kFarthest));
    numbers.push_back(static_cast<int>(number));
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

Numbering numbering_of(absl::string_view line, const Game& last_game, int games, bool is_list) {
  const int number = take_move_number(line).value_or(1);
  if (number == 1) return Numbering::kStartsGame;
  const int played = last_game.length();
  const bool starts_pair = last_game.to_move() == Colour::kBlack && number == (played / 2) + 1;
  if (!is_list && (number == played + 1 || starts_pair)) return Numbering::kContinuesGame;
  return number == games + 1 ? Numbering::kStartsListedGame : Numbering::kBroken;
}

}  // namespace

absl::Status read_move_lists(Input& input, Sink take) {
  const ReadOptions& options = input.options();
  const bool is_column = !options.expects_openings && is_one_move_a_line(input.plain_text());
  bool is_list = false;
  int games = 0;
  Record record = {options.empty_game()};
  const auto end_game = [&] {
    if (games == 0) return absl::OkStatus();
    record.outcome = record.outcome_on_the_board();
    return take({std::exchange(record, {options.empty_game()})});
  };
  TextLines lines(input.plain_text());
  while (const std::optional<NumberedLine> line = lines.next()) {
    const absl::string_view moves = without_comment(line->text);
    if (moves.find_first_not_of(kSeparators) == absl::string_view::npos) continue;
    const Numbering numbering = numbering_of(moves, record.game, games, is_list);
    if (numbering == Numbering::kBroken) {
      return at_line(line->number, invalid("its number is out of sequence"));
    }
    is_list |= numbering == Numbering::kStartsListedGame;
    if (games == 0 || (!is_column && numbering != Numbering::kContinuesGame)) {
      RETURN_IF_ERROR(end_game());
      ++games;
    }
    RETURN_IF_ERROR(at_line(line->number, is_pos(moves)
                                              ? add_pos_moves(moves, options.origin, record)
                                              : add_offset_moves(moves, record)));
  }
  return end_game();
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
  if (point == kPass) return std::string(kPassName);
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
