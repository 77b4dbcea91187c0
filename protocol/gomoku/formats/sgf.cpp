#include "protocol/gomoku/formats/sgf.h"

#include <algorithm>
#include <span>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "protocol/gomoku/formats/sgf_syntax.h"
#include "protocol/gomoku/notation.h"
#include "protocol/text/encoding.h"
#include "protocol/text/text.h"

namespace dolmen::gomoku {
namespace {

using sgf::Property;

constexpr absl::string_view kStart = "(;FF[4]GM[4]CA[UTF-8]";

Outcome outcome_from(absl::string_view result) {
  if (absl::StartsWithIgnoreCase(result, "B+")) return Outcome::kBlackWins;
  if (absl::StartsWithIgnoreCase(result, "W+")) return Outcome::kWhiteWins;
  return result == "0" || absl::EqualsIgnoreCase(result, "draw") ? Outcome::kDraw
                                                                 : Outcome::kUnknown;
}

std::string result_of(const Record& record) {
  if (record.outcome == Outcome::kDraw) return "0";
  const Ending ending = record.tag ? record.tag->ending : Ending::kFive;
  const char* forfeit = ending == Ending::kTimeout ? "T" : "F";
  return absl::StrCat(record.outcome == Outcome::kBlackWins ? "B+" : "W+",
                      ending == Ending::kFive ? "" : forfeit);
}

// "version match number ending black's-time white's-time", with times in microseconds.
absl::StatusOr<MatchTag> parse_tag(absl::string_view text) {
  const std::vector<absl::string_view> fields = absl::StrSplit(text, ' ', absl::SkipEmpty());
  if (fields.empty() || !parse_integer(fields[0], 1, kMatchFormatVersion).ok()) {
    return invalid("unknown version of match data in ", in_quotes(text),
                   "; this program reads up to ", kMatchFormatVersion);
  }
  absl::Status damaged = invalid("damaged match data ", in_quotes(text));
  if (fields.size() != 6 || !std::ranges::all_of(fields[1], absl::ascii_isalnum)) return damaged;
  // Large enough for any match, and small enough to sum.
  const auto number = [&](int i) {
    return parse_integer(fields[i], 0, std::int64_t{1} << 42).value_or(-1);
  };
  const auto* const ending = std::ranges::find(kEndingNames, absl::AsciiStrToLower(fields[3]));
  if (number(2) < 1 || ending == kEndingNames.end() || number(4) < 0 || number(5) < 0) {
    return damaged;
  }
  return MatchTag{absl::AsciiStrToLower(fields[1]),
                  number(2),
                  static_cast<Ending>(ending - kEndingNames.begin()),
                  {Duration(number(4)), Duration(number(5))}};
}

absl::Status read_game_info(const Property& property, Record& record) {
  const std::string& name = property.name;
  if (name == "B" || name == "W" || name == "C") return absl::OkStatus();
  const std::string value = printable(property.value);
  if (name == "GM" && value != "4") return invalid("GM is ", in_quotes(value), ", and gomoku is 4");
  if (name == "SZ") {
    ASSIGN_OR_RETURN(const BoardSize size, parse_size(value));
    record.game = Game(size, record.game.rule());
  }
  if (name == "DOLMEN") return assign(parse_tag(value), record.tag);
  // Other programs have names of their own for rules, which `--rule` must then explain.
  if (name == "RU") record.game.set_rule(parse_recorded_rule(value).value_or(record.game.rule()));
  if (name == "PB") record.names[Colour::kBlack] = value;
  if (name == "PW") record.names[Colour::kWhite] = value;
  if (name == "RE") record.outcome = outcome_from(value);
  // c-gomoku-cli says in TE how a game ended.
  if (name == "GC" || (name == "TE" && value.size() > 1)) record.remark = value;
  return absl::OkStatus();
}

absl::Status add_stone(const Property& stone, Record& record) {
  const std::string as_written = absl::StrCat(stone.name, "[", stone.value, "]");
  const std::string point = absl::AsciiStrToLower(absl::StripAsciiWhitespace(stone.value));
  if (point.size() != 2 || !std::ranges::all_of(point, absl::ascii_islower)) {
    return invalid(in_quotes(as_written), " is not a point such as [hh]; passes are not supported");
  }
  if ((stone.name.back() == 'B') != (record.game.moves().size() % 2 == 0)) {
    return invalid(in_quotes(as_written), " is out of turn: stones must alternate, Black first");
  }
  return record.add_move(point[0] - 'a', point[1] - 'a', as_written);
}

// Set-up stones become moves, as far as they can be played in turn.
absl::Status add_setup(std::span<const Property> properties, Record& record) {
  PerColour<std::vector<const Property*>> stones;
  bool has_moved = false;
  for (const Property& property : properties) {
    has_moved |= property.name == "B" || property.name == "W";
    if (property.name != "AB" && property.name != "AW" && property.name != "AE") continue;
    if (has_moved || property.name == "AE") {
      return at_line(
          property.line,
          invalid(property.name, " changes the board in mid-game, which is not supported"));
    }
    stones[property.name == "AB" ? Colour::kBlack : Colour::kWhite].push_back(&property);
  }
  for (std::size_t i = 0; i < std::max(stones.values[0].size(), stones.values[1].size()); ++i) {
    for (const std::vector<const Property*>& list : stones.values) {
      if (i >= list.size()) continue;
      if (const absl::Status status = add_stone(*list[i], record); !status.ok()) {
        return at_line(list[i]->line, status);
      }
    }
  }
  return absl::OkStatus();
}

absl::Status add_moves(std::span<const Property> properties, Record& record) {
  for (const Property& property : properties) {
    absl::string_view comment = property.value;
    int time = 0;
    if (property.name == "B" || property.name == "W") {
      if (const absl::Status status = add_stone(property, record); !status.ok()) {
        return at_line(property.line, status);
      }
    } else if (property.name == "C" && !record.game.moves().empty() &&
               absl::ConsumeSuffix(&comment, "ms") && absl::SimpleAtoi(comment, &time)) {
      record.milliseconds.back() = std::max(time, 0);
    }
  }
  return absl::OkStatus();
}

absl::StatusOr<Record> record_from(std::span<const Property> properties,
                                   const ReadOptions& options) {
  Record record = {
      Game(options.size.value_or(BoardSize()), options.rule.value_or(Rule::kFreestyle))};
  for (const Property& property : properties) {
    absl::Status status = read_game_info(property, record);
    if (property.name == "RU" && !options.rule) {
      status.Update(parse_recorded_rule(printable(property.value)).status());
    }
    if (!status.ok()) return at_line(property.line, status);
  }
  absl::Status status = add_setup(properties, record);
  if (status.ok()) status = add_moves(properties, record);
  if (!status.ok()) return status;
  if (record.outcome == Outcome::kUnknown) record.outcome = record.outcome_on_the_board();
  return record;
}

}  // namespace

bool looks_like_sgf(absl::string_view text) {
  TextLines lines(text);
  std::optional<NumberedLine> line = lines.next();
  while (line && is_comment(line->text)) line = lines.next();
  return line && line->text.front() == '(';
}

absl::StatusOr<std::vector<Record>> read_sgf(absl::string_view text, const ReadOptions& options) {
  std::vector<Record> records;
  for (sgf::Reader reader(text); !reader.is_at_end();) {
    if (records.size() == kMaxRecords) return at_line(reader.line(), too_many_records());
    const absl::StatusOr<std::vector<Property>> properties = reader.next_game();
    if (!properties.ok()) return properties.status();
    absl::StatusOr<Record> record = record_from(*properties, options);
    if (!record.ok()) return record.status();
    records.push_back(*std::move(record));
  }
  return records;
}

std::string start_of_sgf(BoardSize size, Rule rule) {
  const auto [width, height] = size;
  return absl::StrCat(
      kStart, "SZ[", width, width == height ? "" : absl::StrCat(":", height), "]RU[",
      is_five_in_a_row(rule) ? absl::StrCat(code_of(rule)) : std::string(name_of(rule)), "]");
}

std::string format_sgf_point(Point point) {
  return absl::StrFormat("[%c%c]", 'a' + point.x(), 'a' + point.y());
}

std::string format_sgf_header(const Record& record) {
  std::string text = start_of_sgf(record.game.size(), record.game.rule());
  const auto add = [&](absl::string_view name, absl::string_view value) {
    if (!value.empty()) text += sgf::property(name, value);
  };
  add("PB", record.names[Colour::kBlack]);
  add("PW", record.names[Colour::kWhite]);
  if (record.outcome != Outcome::kUnknown) add("RE", result_of(record));
  add("GC", record.remark);
  if (const std::optional<MatchTag>& tag = record.tag) {
    add("GN", absl::StrCat(tag->number));
    add("DOLMEN", absl::StrFormat("%d %s %d %s %d %d", kMatchFormatVersion, tag->match, tag->number,
                                  name_of(tag->ending), tag->time_used[Colour::kBlack].count(),
                                  tag->time_used[Colour::kWhite].count()));
  }
  return text;
}

std::string format_sgf(const Record& record) {
  std::string text = format_sgf_header(record);
  for (std::size_t i = 0; i < record.game.moves().size(); ++i) {
    absl::StrAppend(&text, i % 2 == 0 ? ";B" : ";W", format_sgf_point(record.game.moves()[i]));
    if (record.milliseconds[i] > 0) absl::StrAppend(&text, "C[", record.milliseconds[i], "ms]");
  }
  return text + ")\n";
}

std::size_t torn_tail_of(absl::string_view text) {
  const absl::string_view tail = text.substr(text.find_last_of("\r\n") + 1);
  const std::size_t shared = std::min(tail.size(), kStart.size());
  if (tail.substr(0, shared) != kStart.substr(0, shared)) return 0;
  return sgf::Reader(tail).next_game().ok() ? 0 : tail.size();
}

}  // namespace dolmen::gomoku
