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
        absl::StrCat("move ", game.length() + 1, ", ", in_quotes(as_written), ", ", cause));
  };
  if (!game.size().contains(x, y))
    return fault(absl::StrCat("is off the ", format_size(game.size()), " board"));
  if (game.is_taken({x, y})) return fault("is on an occupied point");
  play({x, y}, time);
  return absl::OkStatus();
}

void Record::play(Point move, int time) {
  game.play(move);
  milliseconds.resize(game.length() - 1);
  milliseconds.push_back(time);
}

void Record::keep_moves(int count) {
  if (count >= game.length()) return;
  game.keep_moves(count);
  milliseconds.resize(count);
  outcome = Outcome::kUnknown;
  remark.clear();
  tag.reset();
}

Outcome Record::outcome_on_the_board() const {
  if (game.last_move().is_none()) return Outcome::kUnknown;
  const Position before = game.position_after(game.length() - 1);
  const referee::Verdict verdict = referee::judge(before, game.last_move());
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
