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

constexpr absl::string_view kAsOffsets =
    "as offsets from the centre (--from xy counts from the corner)";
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

struct MoveNumber {
  int value = 0;
  // Without a dot or a bracket it may also be a move that has lost its letter.
  bool is_bare = false;

  // It counts moves or pairs of moves.
  bool is_next_in(const Game& game) const {
    return value == game.length() + 1 ||
           (game.to_move() == Colour::kBlack && value == (game.length() / 2) + 1);
  }
};

// Removes "12.", "12)" or a "12" that stands before a move from the front.
std::optional<MoveNumber> take_move_number(absl::string_view& text) {
  const std::size_t digits = text.find_first_not_of(kDigits);
  MoveNumber number;
  if (digits == absl::string_view::npos ||
      !absl::SimpleAtoi(text.substr(0, digits), &number.value)) {
    return std::nullopt;
  }
  const bool is_decimal = text[digits] == '.' && text.find_first_of(kDigits, digits) == digits + 1;
  if (is_decimal) return std::nullopt;
  number.is_bare = text[digits] != '.' && text[digits] != ')';
  const std::size_t next = text.find_first_not_of(number.is_bare ? kSeparators : ".)", digits);
  if (number.is_bare &&
      (next == digits || next == absl::string_view::npos || !absl::ascii_isalpha(text[next]))) {
    return std::nullopt;
  }
  text.remove_prefix(std::min(next, text.size()));
  return number;
}

enum class Numbers : std::uint8_t { kLikelyOffsets, kOffsets, kFromTheCorner };

absl::Status add_numeric_moves(absl::string_view text, Numbers numbers, Record& record) {
  constexpr int kFarthest = 1000;
  if (has_gap(text)) return invalid("a number is missing between two commas");
  const Point zero = numbers == Numbers::kFromTheCorner ? Point(0, 0) : record.game.size().centre();
  std::vector<int> pair;
  for (const absl::string_view field :
       absl::StrSplit(text, absl::ByAnyChar(kSeparators), absl::SkipEmpty())) {
    ASSIGN_OR_RETURN(const std::int64_t number, parse_integer(field, -kFarthest, kFarthest));
    pair.push_back(static_cast<int>(number));
    if (pair.size() < 2) continue;

    const absl::Status status =
        record.add_move(zero.x() + pair[0], zero.y() + pair[1], absl::StrJoin(pair, ","));
    if (!status.ok()) {
      return numbers == Numbers::kLikelyOffsets ? in_context(kAsOffsets, status) : status;
    }
    pair.clear();
  }
  return pair.empty() ? absl::OkStatus() : invalid("the last move has an x but no y");
}

// Whether its offsets, taken for the protocol's points, would lie nearer to the centre.
bool is_likelier_from_the_corner(const Game& game) {
  const Point centre = game.size().centre();
  int gain = 0;
  for (const Point move : game.moves()) {
    if (move.x() < centre.x() || move.y() < centre.y()) return false;
    gain +=
        distance(move, centre) - distance({move.x() - centre.x(), move.y() - centre.y()}, centre);
  }
  return gain > 0;
}

// People also write a game as a column of moves.
bool is_one_move_a_line(absl::string_view text) {
  TextLines lines(text);
  while (const std::optional<NumberedLine> line = lines.next()) {
    const absl::string_view moves = without_comment(line->text);
    if (parse_result(moves)) continue;
    const auto fields = absl::StrSplit(moves, absl::ByAnyChar(kSeparators), absl::SkipEmpty());
    const auto letters = std::ranges::count_if(moves, absl::ascii_isalpha);
    const bool is_pass =
        letters == std::ssize(kPassName) && absl::EndsWithIgnoreCase(moves, kPassName);
    if (letters == 0 ? std::distance(fields.begin(), fields.end()) > 2 : letters > 1 && !is_pass) {
      return false;
    }
  }
  return true;
}

// Gathers lines into games. A number at the start of a line counts moves, pairs of moves, or the
// games of a list.
class ListReader {
 public:
  ListReader(Input& input, Numbers numbers, Sink take)
      : input_(&input),
        numbers_(numbers),
        take_(take),
        is_column_(!input.options().expects_openings && is_one_move_a_line(input.plain_text())) {}

  absl::Status read() {
    TextLines lines(input_->plain_text());
    while (const std::optional<NumberedLine> line = lines.next()) {
      absl::string_view moves = without_comment(line->text);
      if (moves.find_first_not_of(kSeparators) == absl::string_view::npos) continue;
      const bool has_letters = is_pos(moves) || parse_result(moves);
      const absl::StatusOr<bool> starts_game = take_line_number(moves);
      RETURN_IF_ERROR(at_line(line->number, starts_game.status()));
      if (*starts_game) RETURN_IF_ERROR(start_game());
      is_numeric_ &= !has_letters;
      RETURN_IF_ERROR(at_line(line->number,
                              has_letters ? add_pos_moves(moves, input_->options().origin, *record_)
                                          : add_numeric_moves(moves, numbers_, *record_)));
    }
    return end_game();
  }

 private:
  // Returns whether the line starts a game.
  absl::StatusOr<bool> take_line_number(absl::string_view& line) {
    if (record_ && parse_result(line)) return false;
    const MoveNumber number = take_move_number(line).value_or(MoveNumber{1});
    if (number.value == 1) return !record_ || !is_column_;
    if (record_ && !is_list_ && number.is_next_in(record_->game)) return false;
    if (number.value != games_ + 1) return invalid("its number is out of sequence");
    is_list_ = true;
    return !is_column_;
  }

  absl::Status start_game() {
    RETURN_IF_ERROR(end_game());
    record_ = {input_->options().empty_game()};
    is_numeric_ = true;
    ++games_;
    return absl::OkStatus();
  }

  absl::Status end_game() {
    if (!record_) return absl::OkStatus();
    if (is_numeric_ && numbers_ == Numbers::kLikelyOffsets && !input_->options().expects_openings &&
        is_likelier_from_the_corner(record_->game)) {
      input_->warn(absl::StrCat("game ", games_, " is read ", kAsOffsets));
    }
    if (record_->outcome == Outcome::kUnknown) record_->outcome = record_->outcome_on_the_board();
    return take_({*std::move(record_)});
  }

  Input* input_;
  Numbers numbers_;
  Sink take_;
  bool is_column_;
  bool is_list_ = false;
  int games_ = 0;
  std::optional<Record> record_;
  bool is_numeric_ = true;
};

}  // namespace

absl::Status read_move_lists(Input& input, Sink take) {
  return ListReader(input, Numbers::kLikelyOffsets, take).read();
}

absl::Status read_offsets(Input& input, Sink take) {
  return ListReader(input, Numbers::kOffsets, take).read();
}

absl::Status read_xy(Input& input, Sink take) {
  return ListReader(input, Numbers::kFromTheCorner, take).read();
}

absl::Status add_pos_moves(absl::string_view text, Origin origin, Record& record) {
  while (!text.empty()) {
    if (absl::StrContains(kSeparators, text.front()) || text.front() == '-') {
      text.remove_prefix(1);
      continue;
    }
    if (const std::optional<Outcome> result = parse_result(text)) {
      record.outcome = *result;
      break;
    }
    if (const std::optional<MoveNumber> number = take_move_number(text)) {
      if (!number->is_bare || number->is_next_in(record.game)) continue;
      return invalid("the number ", number->value, " is out of sequence");
    }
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

std::optional<Outcome> parse_result(absl::string_view text) {
  if (text == "1-0" || text == "1:0") return Outcome::kBlackWins;
  if (text == "0-1" || text == "0:1") return Outcome::kWhiteWins;
  if (text == "1/2-1/2" || text == "½-½" || text == "0.5-0.5") return Outcome::kDraw;
  return text == "*" ? std::optional(Outcome::kUnknown) : std::nullopt;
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
