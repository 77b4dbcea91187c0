#include "protocol/gomoku/formats/psq.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"

namespace dolmen::gomoku {
namespace {

using NumberedLines = std::span<const NumberedLine>;

constexpr absl::string_view kHeaderWord = "Piskvorky";
constexpr absl::string_view kNoName = "?";
// A full board, a header and the longest ending. One more shows that there are too many.
constexpr std::size_t kMostLines = kMaxPoints + 6;

std::vector<NumberedLine> lines_of(Input& input, std::size_t most = kMostLines) {
  std::vector<NumberedLine> result;
  TextLines lines(input.plain_text());
  for (auto line = lines.next(); line && result.size() < most; line = lines.next()) {
    result.push_back(*line);
  }
  return result;
}

// Even a damaged move must not pass for a name.
bool starts_like_a_move(absl::string_view line) {
  const std::size_t comma = line.find_first_of(",;");
  return comma != absl::string_view::npos && (parse_integer(line.substr(0, comma)).ok() ||
                                              parse_integers(line.substr(comma + 1), "y,ms").ok());
}

absl::Status add_move(absl::string_view line, int first_coordinate, Record& record) {
  const bool has_time = std::ranges::count(line, ',') != 1;
  ASSIGN_OR_RETURN(const std::vector<int> fields,
                   parse_integers(line, has_time ? "x,y,ms" : "x,y"));
  const auto coordinate = [&](int i) { return std::max(fields[i], -1) - first_coordinate; };
  return record.add_move(coordinate(0), coordinate(1), line,
                         has_time ? std::max(fields.back(), 0) : 0);
}

void set_names(NumberedLines two, Record& record) {
  for (const Colour colour : kColours) {
    const absl::string_view name = two[static_cast<int>(colour)].text;
    record.names[colour] = name == kNoName ? "" : printable(name);
  }
}

// Black's name, White's name, "-1", and a line such as "1,Renju".
bool has_gomocup_ending(NumberedLines body) {
  if (body.size() < 4 || body[body.size() - 2].text != "-1") return false;
  const absl::string_view last = body.back().text;
  return last.size() > 2 && absl::ascii_isdigit(last[0]) && last[1] == ',' &&
         absl::ascii_isalpha(last[2]);
}

// Such as "Renju", "Freestyle20" or "Fastgame".
std::optional<Rule> rule_of_league(absl::string_view league) {
  if (const absl::StatusOr<Rule> rule = parse_recorded_rule(league); rule.ok()) return *rule;
  if (absl::StartsWithIgnoreCase(league, "fast")) return Rule::kFreestyle;
  for (const Rule rule : kRules) {
    if (absl::StartsWithIgnoreCase(league, name_of(rule))) return rule;
  }
  return std::nullopt;
}

// The digit in the file is a place in the pairing. Only the file's name has the colour.
Outcome outcome_of_gomocup_game(absl::string_view last_line, absl::string_view file_stem) {
  if (last_line.front() == '0') return Outcome::kDraw;
  const std::vector<absl::string_view> parts = absl::StrSplit(file_stem, '_');
  const auto is_number = [](absl::string_view part) { return parse_integer(part).ok(); };
  if (parts.size() < 4 || !std::all_of(parts.end() - 4, parts.end(), is_number)) {
    return Outcome::kUnknown;
  }
  if (parts.back() == "1") return Outcome::kBlackWins;
  return parts.back() == "2" ? Outcome::kWhiteWins : Outcome::kUnknown;
}

// How Piskvork says that a game ended.
enum Code : std::int8_t { kMoverFailed = -2, kUnsaid = -1, kOnTheBoard = 0, kMoverTimedOut = 15 };

std::int64_t take_code(NumberedLines& body) {
  const absl::StatusOr<std::int64_t> code = parse_integer(body.empty() ? "" : body.back().text);
  if (code.ok()) body = body.first(body.size() - 1);
  return code.value_or(kUnsaid);
}

// Returns whether there were any.
bool take_names(NumberedLines& body, bool second_player_began, Record& record) {
  const auto is_move = [](const NumberedLine& line) { return starts_like_a_move(line.text); };
  if (body.size() < 2 || std::ranges::any_of(body.last(2), is_move)) return false;
  set_names(body.last(2), record);
  if (second_player_began) std::swap(record.names[Colour::kBlack], record.names[Colour::kWhite]);
  body = body.first(body.size() - 2);
  return true;
}

// A last line without its end, and with fewer numbers than the move before it, is no move.
void drop_torn_line(NumberedLines& body, Input& input) {
  const char end = input.plain_text().back();
  if (body.size() < 2 || end == '\n' || end == '\r') return;
  const absl::string_view last = body.back().text;
  const std::int64_t code = parse_integer(last).value_or(1);
  if (!absl::ascii_isdigit(last.front()) || code == kOnTheBoard || code == kMoverTimedOut ||
      !parse_integers(body[body.size() - 2].text, "x,y,ms").ok() ||
      (std::ranges::count(last, ',') >= 2 && last.back() != ',')) {
    return;
  }
  input.warn(absl::StrCat("line ", body.back().number, ", ", in_quotes(last),
                          ", is cut short, and is left out"));
  body = body.first(body.size() - 1);
}

void forfeit_by_mover(Record& record, absl::string_view how) {
  const Colour loser = record.game.to_move();
  if (record.outcome == Outcome::kUnknown) record.outcome = win_for(opposite(loser));
  record.remark = absl::StrCat(name_of(loser), " ", how);
}

// A manager records the move with which a player forfeits.
absl::Status add_moves(NumberedLines lines, int first_coordinate, bool is_from_a_manager,
                       Record& record) {
  for (const auto& [number, text] : lines) {
    const absl::Status status = add_move(text, first_coordinate, record);
    const bool is_forfeit = !status.ok() && is_from_a_manager && number == lines.back().number &&
                            parse_integers(text, "x,y,ms").ok() &&
                            record.outcome_on_the_board() == Outcome::kUnknown;
    if (!is_forfeit) RETURN_IF_ERROR(at_line(number, status));
    if (is_forfeit) forfeit_by_mover(record, absl::StrCat("forfeits: ", status.message()));
  }
  return absl::OkStatus();
}

// Piskvork's files have no rule, so a foul shows only in that the game ended on the board.
void settle(std::int64_t code, Record& record, Input& input) {
  // Piskvork calls a game drawn when so few points are left.
  constexpr int kPointsLeftInADraw = 25;
  if (code == kOnTheBoard && !input.options().rule) {
    Record as_renju = record;
    as_renju.game.set_rule(Rule::kRenju);
    const Outcome seen = record.outcome_on_the_board();
    if (seen == Outcome::kUnknown && as_renju.outcome_on_the_board() != seen) record = as_renju;
    if (seen == Outcome::kBlackWins && as_renju.outcome_on_the_board() == Outcome::kWhiteWins) {
      input.warn("Black's overline counts as a win; under --rule renju it loses");
    }
  }
  if (const Outcome seen = record.outcome_on_the_board(); seen != Outcome::kUnknown) {
    record.outcome = seen;
  } else if (record.outcome != Outcome::kUnknown) {
    return;
  } else if (code == kMoverTimedOut || code == kMoverFailed) {
    forfeit_by_mover(record, code == kMoverTimedOut ? "lost on time" : "failed to move");
  } else if (code == kOnTheBoard && record.game.position().empty_count() <= kPointsLeftInADraw) {
    record.outcome = Outcome::kDraw;
  }
}

// A name that would read as something else gets a mark in front.
std::string name_line(const std::string& name) {
  if (name.empty()) return std::string(kNoName);
  return is_comment(name) || starts_like_a_move(name)
             ? "_ " + absl::StrReplaceAll(name, {{",", " "}, {";", " "}})
             : name;
}

}  // namespace

bool looks_like_psq(Input& input) {
  const std::vector<NumberedLine> lines = lines_of(input, 1);
  return !lines.empty() && absl::StartsWithIgnoreCase(lines.front().text, kHeaderWord);
}

absl::Status read_psq(Input& input, Sink take) {
  const std::vector<NumberedLine> lines = lines_of(input);
  if (!looks_like_psq(input)) {
    return at_line(lines.empty() ? 1 : lines.front().number,
                   invalid("expected a header such as \"Piskvorky 15x15, 11:11, 0\""));
  }
  const std::vector<absl::string_view> header =
      absl::StrSplit(lines.front().text.substr(kHeaderWord.size()), ',');
  const absl::StatusOr<BoardSize> size = parse_size(absl::StripAsciiWhitespace(header.front()));
  if (!size.ok()) return at_line(lines.front().number, size.status());

  Record record = {Game(*size, input.options().empty_game().rule())};
  NumberedLines body = NumberedLines(lines).subspan(1);
  drop_torn_line(body, input);
  std::int64_t code = kUnsaid;
  bool has_names = true;
  if (has_gomocup_ending(body)) {
    set_names(body.last(4), record);
    record.game.set_rule(rule_of_league(body.back().text.substr(2)).value_or(record.game.rule()));
    record.outcome = outcome_of_gomocup_game(body.back().text, input.file().stem());
    body = body.first(body.size() - 4);
  } else {
    code = take_code(body);
    has_names =
        take_names(body, header.size() > 2 && parse_integer(header[2]).value_or(0) == 1, record);
  }
  RETURN_IF_ERROR(add_moves(body, 1, has_names, record));
  settle(code, record, input);
  return take({std::move(record)});
}

// A finished game gets Gomocup's ending, which names the rule, and any other Piskvork's.
std::string format_psq(const Record& record) {
  std::string text =
      absl::StrCat(kHeaderWord, " ", format_size(record.game.size()), ", 11:11, 0\r\n");
  for (int i = 0; i < record.game.length(); ++i) {
    const Point move = record.game.moves()[i];
    absl::StrAppend(&text, move.x() + 1, ",", move.y() + 1, ",", record.time_of(i), "\r\n");
  }
  const bool is_finished = record.outcome != Outcome::kUnknown;
  if (is_finished || record.names != PerColour<std::string>()) {
    for (const Colour colour : kColours) {
      absl::StrAppend(&text, name_line(record.names[colour]), "\r\n");
    }
  }
  text += "-1\r\n";
  if (is_finished) {
    std::string league(name_of(record.game.rule()));
    league.front() = absl::ascii_toupper(league.front());
    const int winner = record.outcome == Outcome::kBlackWins ? 1 : 2;
    absl::StrAppend(&text, record.outcome == Outcome::kDraw ? 0 : winner, ",", league, "\r\n");
  }
  return text;
}

bool looks_like_rec(Input& input) {
  const std::vector<NumberedLine> lines = lines_of(input, 3);
  return lines.size() == 3 && !starts_like_a_move(lines[0].text) &&
         !starts_like_a_move(lines[1].text) && parse_integers(lines[2].text, "x,y,ms").ok();
}

absl::Status read_rec(Input& input, Sink take) {
  // The tournaments that wrote these files played on this board.
  constexpr BoardSize kUsualSize = {20, 20};
  const std::vector<NumberedLine> lines = lines_of(input);
  if (lines.size() < 2 || starts_like_a_move(lines[0].text) || starts_like_a_move(lines[1].text)) {
    return at_line(1, invalid("expected the two players' names before the moves"));
  }
  Record record = {input.options().empty_game(kUsualSize)};
  set_names(lines, record);
  NumberedLines body = NumberedLines(lines).subspan(2);
  drop_torn_line(body, input);
  const std::int64_t code = take_code(body);
  RETURN_IF_ERROR(add_moves(body, 0, code != kUnsaid, record));
  settle(code, record, input);
  return take({std::move(record)});
}

}  // namespace dolmen::gomoku
