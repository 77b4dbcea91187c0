#include "protocol/gomoku/formats/tagged_text.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "protocol/gomoku/formats/move_lists.h"
#include "protocol/gomoku/formats/sgf/games.h"

namespace dolmen::gomoku {
namespace {

// By their names in upper case.
using Tags = std::map<std::string, std::string>;

bool is_tag(absl::string_view line) {
  return absl::StartsWith(line, "[") && absl::EndsWith(line, "\"]");
}

void add_tag(absl::string_view line, Tags& tags) {
  const SplitLine tag = split_first_word(line.substr(1, line.size() - 2));
  const absl::string_view value = absl::StripSuffix(absl::StripPrefix(tag.rest, "\""), "\"");
  if (value != "?" && value != "-") tags[tag.word] = printable(value);
}

// The result follows the names in the tags, whose owners may have swapped colours.
Entry playok_entry(Record record, Tags& tags) {
  record.names = {tags["BLACK"], tags["WHITE"]};
  record.outcome = parse_result(tags["RESULT"]).value_or(record.outcome);
  if (const Outcome seen = record.outcome_on_the_board(); seen != Outcome::kUnknown) {
    if (record.outcome == win_for(record.game.to_move())) {
      std::ranges::reverse(record.names.values);
    }
    record.outcome = seen;
  }
  GameTree tree = tree_of(record);
  std::ranges::replace(tags["DATE"], '.', '-');
  for (const auto& [tag, property] : {std::pair("EVENT", "EV"),
                                      {"SITE", "PC"},
                                      {"DATE", "DT"},
                                      {"ROUND", "RO"},
                                      {"TIMECONTROL", "TM"}}) {
    tree.note(GameTree::NodeId::kRoot, property, tags[tag]);
  }
  return {std::move(record), std::move(tree)};
}

// Removes "[text]" from the front.
std::optional<absl::string_view> take_bracketed(absl::string_view& text) {
  text = absl::StripLeadingAsciiWhitespace(text);
  const std::size_t end = absl::StartsWith(text, "[") ? text.find(']') : absl::string_view::npos;
  if (end == absl::string_view::npos) return std::nullopt;
  return std::exchange(text, text.substr(end + 1)).substr(1, end - 1);
}

// Removes ";B(H,8)" from the front, and returns what follows it, such as "MARK[1]".
absl::StatusOr<absl::string_view> take_ccgc_move(absl::string_view& text, Record& record) {
  const absl::string_view move = text.substr(0, text.find(')') + 1);
  const std::vector<absl::string_view> parts =
      absl::StrSplit(move, absl::ByAnyChar(";(,) \t\r\n"), absl::SkipEmpty());
  if (parts.size() != 3 || parse_sgf_colour(parts[0]).value_or(opposite(record.game.to_move())) !=
                               record.game.to_move()) {
    return invalid("expected a move such as ", sgf_letter_of(record.game.to_move()), "(H,8) at ",
                   in_quotes(text));
  }
  ASSIGN_OR_RETURN(const Point point, parse_move(absl::StrCat(parts[1], parts[2]),
                                                 record.game.size(), Origin::kBottom));
  RETURN_IF_ERROR(point == kPass ? record.add_pass() : record.add_move(point.x(), point.y(), move));
  text.remove_prefix(move.size());
  const absl::string_view notes = text;
  do {
    text.remove_prefix(std::min(text.find_first_of("[;}"), text.size()));
  } while (take_bracketed(text));
  return notes.substr(0, notes.size() - text.size());
}

absl::StatusOr<Entry> take_ccgc_game(absl::string_view& text, const ReadOptions& options) {
  enum Field : std::uint8_t {
    kGame,
    kFirstPlayer,
    kSecondPlayer,
    kResult,
    kDateAndPlace,
    kEvent,
    kFields
  };
  std::vector<std::string> fields;
  if (absl::ConsumePrefix(&text, "{")) {
    while (const auto field = fields.size() < kFields ? take_bracketed(text) : std::nullopt) {
      fields.push_back(printable(*field));
    }
  }
  fields.resize(kFields);
  if (!absl::EqualsIgnoreCase(fields[kGame], "C5")) {
    return invalid("expected a game that starts with \"{[C5]\"");
  }

  Record record = {options.empty_game({}, Rule::kRenju)};
  std::vector<std::string> notes;
  for (text = absl::StripLeadingAsciiWhitespace(text); !absl::ConsumePrefix(&text, "}");) {
    if (absl::ConsumePrefix(&text, ";}")) break;
    if (text.empty()) return invalid("the game has no closing \"}\"");
    ASSIGN_OR_RETURN(const absl::string_view note, take_ccgc_move(text, record));
    notes.push_back(printable(note));
  }
  record.names = {fields[kFirstPlayer], fields[kSecondPlayer]};
  record.remark = fields[kResult];
  record.outcome = record.outcome_on_the_board();
  // "The first player wins", and "the second player wins".
  if (record.outcome == Outcome::kUnknown && record.remark == "先手胜") {
    record.outcome = Outcome::kBlackWins;
  }
  if (record.outcome == Outcome::kUnknown && record.remark == "后手胜") {
    record.outcome = Outcome::kWhiteWins;
  }

  GameTree tree = tree_of(record);
  const std::vector<GameTree::NodeId> line = tree.main_line();
  tree.note(line.front(), "DT", fields[kDateAndPlace]);
  tree.note(line.front(), "EV", fields[kEvent]);
  for (std::size_t i = 0; i < notes.size(); ++i) tree.note(line[i + 1], "C", notes[i]);
  return Entry{std::move(record), std::move(tree)};
}

}  // namespace

bool looks_like_playok(Input& input) {
  const std::optional<NumberedLine> line = TextLines(input.plain_text()).next();
  return line && is_tag(line->text);
}

absl::Status read_playok(Input& input, Sink take) {
  TextLines lines(input.plain_text());
  for (std::optional<NumberedLine> line = lines.next(); line;) {
    const std::int64_t first_line = line->number;
    Tags tags;
    // A tag that comes again belongs to the next game, after one without moves.
    for (; line && is_tag(line->text) &&
           (tags.empty() || !absl::StartsWithIgnoreCase(line->text, "[Event "));
         line = lines.next()) {
      add_tag(line->text, tags);
    }
    // Such as "61,15", which ends in the size.
    const std::vector<absl::string_view> type = absl::StrSplit(tags["GAMETYPE"], ',');
    Record record = {input.options().empty_game()};
    if (type.size() > 1) {
      const absl::StatusOr<BoardSize> size = parse_size(type[1]);
      RETURN_IF_ERROR(at_line(first_line, size.status()));
      record.game = Game(*size, record.game.rule());
    }
    for (; line && !is_tag(line->text); line = lines.next()) {
      // The choices of swap2 stand among the moves.
      const std::string moves =
          absl::StrReplaceAll(absl::AsciiStrToLower(line->text), {{"white", ""}, {"black", ""}});
      RETURN_IF_ERROR(at_line(line->number, add_pos_moves(moves, Origin::kBottom, record)));
    }
    RETURN_IF_ERROR(take(playok_entry(std::move(record), tags)));
  }
  return absl::OkStatus();
}

bool looks_like_ccgc(Input& input) {
  const std::optional<NumberedLine> line = TextLines(input.plain_text()).next();
  return line && absl::StartsWith(line->text, "{[");
}

absl::Status read_ccgc(Input& input, Sink take) {
  const absl::string_view all = input.plain_text();
  for (absl::string_view rest = all; !(rest = absl::StripLeadingAsciiWhitespace(rest)).empty();) {
    if (is_comment(rest)) {
      rest.remove_prefix(std::min(rest.find_first_of("\r\n"), rest.size()));
      continue;
    }
    absl::StatusOr<Entry> entry = take_ccgc_game(rest, input.options());
    if (!entry.ok()) return at_line(1 + std::count(all.data(), rest.data(), '\n'), entry.status());
    RETURN_IF_ERROR(take(*std::move(entry)));
  }
  return absl::OkStatus();
}

}  // namespace dolmen::gomoku
