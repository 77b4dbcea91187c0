#include "protocol/gomoku/formats/record.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/gomoku/referee.h"
#include "protocol/gomoku/notation.h"
#include "protocol/text/text.h"

namespace dolmen::gomoku {

absl::Status Record::add_move(int x, int y, absl::string_view as_written, int time) {
  const auto fault = [&](absl::string_view cause) {
    return absl::InvalidArgumentError(
        absl::StrCat("move ", moves.size() + 1, ", ", in_quotes(as_written), ", ", cause));
  };
  if (!size.contains(x, y)) return fault(absl::StrCat("is off the ", format_size(size), " board"));
  if (std::ranges::find(moves, Point(x, y)) != moves.end()) return fault("is on an occupied point");
  moves.emplace_back(x, y);
  milliseconds.push_back(time);
  return absl::OkStatus();
}

void Record::keep_moves(int count) {
  if (count >= std::ssize(moves)) return;
  moves.resize(count);
  milliseconds.resize(count);
  outcome = Outcome::kUnknown;
  remark.clear();
  tag.reset();
}

Position Record::position() const {
  Position position(size, rule);
  for (const Point move : moves) position.play(move);
  return position;
}

Outcome Record::outcome_on_the_board() const {
  if (moves.empty()) return Outcome::kUnknown;
  Position before = position();
  before.set(moves.back(), Cell::kEmpty);
  before.set_to_move(opposite(before.to_move()));
  const referee::Verdict verdict = referee::judge(before, moves.back());
  if (verdict == referee::Verdict::kWin) return win_for(before.to_move());
  return verdict == referee::Verdict::kForbidden ? Outcome::kWhiteWins : Outcome::kUnknown;
}

absl::Status too_many_records() {
  return absl::OutOfRangeError(absl::StrCat("too many games; the limit is ", kMaxRecords));
}

absl::Status at_line(std::int64_t line, const absl::Status& error) {
  return error.ok() ? error : in_context(absl::StrCat("line ", line), error);
}

std::optional<NumberedLine> TextLines::next() {
  while (!rest_.empty()) {
    const absl::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
    rest_.remove_prefix(line.size());
    rest_.remove_prefix(absl::StartsWith(rest_, "\r\n") ? 2
                                                        : std::min<std::size_t>(rest_.size(), 1));
    ++number_;
    if (const absl::string_view text = absl::StripAsciiWhitespace(line); !text.empty()) {
      return NumberedLine{number_, text};
    }
  }
  return std::nullopt;
}

bool is_comment(absl::string_view line) {
  return absl::StartsWith(line, "#") || absl::StartsWith(line, "//");
}

}  // namespace dolmen::gomoku
