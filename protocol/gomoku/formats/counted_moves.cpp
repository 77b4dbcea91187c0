#include "protocol/gomoku/formats/counted_moves.h"

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"

namespace dolmen::gomoku {
namespace {

constexpr BoardSize kBinaryBoard = {15, 15};

// The height, the width and the count.
std::optional<std::array<int, 3>> take_sav_header(TextLines& lines) {
  std::array<int, 3> header{};
  for (int& number : header) {
    const auto value = parse_integer(lines.next().value_or(NumberedLine()).text, 0, kMaxGameLength);
    if (!value.ok()) return std::nullopt;
    number = static_cast<int>(*value);
  }
  return header;
}

absl::Status check_count(int promised, std::int64_t found) {
  if (found == promised) return absl::OkStatus();
  return invalid("it should have ", counted(promised, "move"), ", but has ", found);
}

}  // namespace

bool looks_like_sav(Input& input) {
  TextLines lines(input.text());
  return take_sav_header(lines).has_value();
}

absl::Status read_sav(Input& input, Sink take) {
  TextLines lines(input.plain_text());
  const std::optional<std::array<int, 3>> header = take_sav_header(lines);
  if (!header) {
    return invalid("expected the height, the width and the number of moves, each on a line");
  }
  const auto [height, width, count] = *header;
  ASSIGN_OR_RETURN(const BoardSize size, supported_size(width, height));
  Record record = {Game(size, input.options().empty_game().rule())};
  while (const std::optional<NumberedLine> line = lines.next()) {
    const auto fields = absl::StrSplit(line->text, absl::ByAnyChar(" \t"), absl::SkipEmpty());
    const auto point = parse_integers(absl::StrJoin(fields, ","), "row,column");
    RETURN_IF_ERROR(at_line(
        line->number,
        point.ok() ? record.add_move(point->back(), point->front(), line->text) : point.status()));
  }
  RETURN_IF_ERROR(check_count(count, record.game.length()));
  record.outcome = record.outcome_on_the_board();
  return take({std::move(record)});
}

// Text may be named .pos too, and its first letter may happen to equal its length. But then its
// other letters repeat.
bool looks_like_binary_pos(Input& input) {
  const absl::string_view bytes = input.bytes();
  if (bytes.empty() || std::ssize(bytes) > 1 + kBinaryBoard.area()) return false;
  const auto is_text = [](char byte) {
    return absl::ascii_isprint(byte) || absl::ascii_isspace(byte);
  };
  const bool is_named_so = absl::EqualsIgnoreCase(input.file().extension(), ".pos");
  if (is_named_so && absl::ascii_iscntrl(bytes.front()) && !is_text(bytes.front())) return true;
  const std::set<char> points(bytes.begin() + 1, bytes.end());
  return static_cast<unsigned char>(bytes.front()) == bytes.size() - 1 &&
         points.size() == bytes.size() - 1 && !std::ranges::all_of(bytes, is_text);
}

absl::Status read_binary_pos(Input& input, Sink take) {
  const absl::string_view bytes = input.bytes();
  if (bytes.empty()) return absl::OkStatus();
  RETURN_IF_ERROR(check_count(static_cast<unsigned char>(bytes.front()), std::ssize(bytes) - 1));
  Record record = {Game(kBinaryBoard, input.options().empty_game().rule())};
  for (const char byte : bytes.substr(1)) {
    const int place = static_cast<unsigned char>(byte);
    RETURN_IF_ERROR(
        record.add_move(place / kBinaryBoard.height, place % kBinaryBoard.height, {&byte, 1}));
  }
  record.outcome = record.outcome_on_the_board();
  return take({std::move(record)});
}

}  // namespace dolmen::gomoku
