#include "protocol/gomoku/formats/sgf_syntax.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "protocol/gomoku/formats/record.h"
#include "protocol/text/encoding.h"
#include "protocol/text/text.h"

namespace dolmen::gomoku::sgf {

char Reader::take() {
  const char next = rest_.front();
  rest_.remove_prefix(1);
  if (next == '\n' || (next == '\r' && !absl::StartsWith(rest_, "\n"))) ++line_;
  return next;
}

void Reader::skip_space() {
  while (!rest_.empty() && absl::ascii_isspace(rest_.front())) take();
}

absl::Status Reader::fault(absl::string_view cause) const {
  return at_line(line_, absl::InvalidArgumentError(cause));
}

bool Reader::is_at_end() {
  for (skip_space(); is_comment(rest_); skip_space()) {
    rest_.remove_prefix(std::min(rest_.find_first_of("\r\n"), rest_.size()));
  }
  return rest_.empty();
}

absl::StatusOr<std::vector<Property>> Reader::next_game() {
  std::vector<Property> main_line;
  // The main line is the first variation at every fork, so it ends at the first bracket to close.
  bool is_in_main_line = true;
  const auto on_mark = [&](char mark) {
    is_in_main_line &= mark != ')';
    return absl::OkStatus();
  };
  const auto on_property = [&](Property property) {
    if (!is_in_main_line) return absl::OkStatus();
    if (main_line.size() == kMaxValuesInMainLine) {
      return invalid("the game has too many values; the limit is ", kMaxValuesInMainLine);
    }
    main_line.push_back(std::move(property));
    return absl::OkStatus();
  };
  if (absl::Status status = walk_game(on_mark, on_property); !status.ok()) return status;
  return main_line;
}

absl::Status Reader::walk_game(OnMark on_mark, OnProperty on_property) {
  if (is_at_end() || rest_.front() != '(') {
    return fault(absl::StrCat("expected a game, starting with \"(;\", at ", in_quotes(rest_)));
  }
  const std::int64_t first_line = line_;
  for (int depth = 0; !rest_.empty(); skip_space()) {
    if (absl::ascii_isalpha(rest_.front())) {
      if (absl::Status status = read_property(on_property); !status.ok()) return status;
      continue;
    }
    if (!absl::StrContains("();", rest_.front())) {
      return fault(absl::StrCat("unexpected ", in_quotes(rest_)));
    }
    const char mark = take();
    if (mark == '(' && ++depth > kMaxNesting) {
      return fault(absl::StrCat("variations are nested too deeply; the limit is ", kMaxNesting));
    }
    absl::Status status = at_line(line_, on_mark(mark));
    if (!status.ok() || (mark == ')' && --depth == 0)) return status;
  }
  return at_line(first_line,
                 absl::InvalidArgumentError("the game that starts here has no closing \")\""));
}

absl::Status Reader::read_property(OnProperty on_property) {
  constexpr std::size_t kLongestName = 64;
  std::string name;
  while (!rest_.empty() && absl::ascii_isalpha(rest_.front()) && name.size() < kLongestName) {
    name += take();
  }
  // Old files write "SiZe" for SZ.
  if (std::ranges::any_of(name, absl::ascii_isupper)) std::erase_if(name, absl::ascii_islower);
  absl::AsciiStrToUpper(&name);

  skip_space();
  if (!absl::StartsWith(rest_, "[")) {
    return fault(absl::StrCat("the property ", name, " has no value"));
  }
  for (; absl::StartsWith(rest_, "["); skip_space()) {
    const std::int64_t line = line_;
    std::optional<std::string> value = take_value();
    if (!value) {
      return at_line(line, absl::InvalidArgumentError(absl::StrCat(name, " has no closing \"]\"")));
    }
    absl::Status status = at_line(line, on_property({name, *std::move(value), line}));
    if (!status.ok()) return status;
  }
  return absl::OkStatus();
}

std::optional<std::string> Reader::take_value() {
  std::string value;
  for (take(); !rest_.empty();) {
    const char next = take();
    if (next == ']') return value;
    if (next != '\\') {
      value += next;
    } else if (!rest_.empty()) {
      // An escaped line break is none.
      if (absl::StartsWith(rest_, "\r\n")) take();
      if (const char escaped = take(); escaped != '\n' && escaped != '\r') value += escaped;
    }
  }
  return std::nullopt;
}

std::string property(absl::string_view name, absl::string_view value) {
  return absl::StrCat(name, "[",
                      absl::StrReplaceAll(printable(value), {{"\\", "\\\\"}, {"]", "\\]"}}), "]");
}

}  // namespace dolmen::gomoku::sgf
