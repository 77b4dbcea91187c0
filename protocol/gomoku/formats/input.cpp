#include "protocol/gomoku/formats/input.h"

#include <algorithm>
#include <iostream>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/strip.h"

namespace dolmen::gomoku {
namespace {

constexpr std::size_t kNowhere = absl::string_view::npos;
constexpr std::size_t kLongestDeclaration = 80;

absl::string_view declared_by_xml(absl::string_view bytes) {
  const absl::string_view head = bytes.substr(0, kLongestDeclaration);
  const std::size_t quote = head.find_first_of("\"'", head.find("encoding"));
  if (!absl::StartsWith(head, "<?xml") || quote == kNowhere) return {};
  return head.substr(quote + 1, head.find(head[quote], quote + 1) - quote - 1);
}

// Removes the SGF games up to the first whose CA differs, since joined files may each have their
// own. Returns them, and their CA.
std::pair<absl::string_view, absl::string_view> take_games_alike(absl::string_view& bytes) {
  absl::string_view declared;
  std::size_t end = bytes.size();
  for (std::size_t last = 0, at = bytes.find("CA["); at != kNowhere;
       at = bytes.find("CA[", at + 1)) {
    const absl::string_view value = bytes.substr(at + 3, kLongestDeclaration);
    const absl::string_view name = absl::StripAsciiWhitespace(value.substr(0, value.find(']')));
    const absl::string_view before = absl::StripTrailingAsciiWhitespace(bytes.substr(0, at));
    if (!absl::EndsWith(before, "]") && !absl::EndsWith(before, ";")) continue;
    if (declared.empty()) declared = name;
    if (const std::size_t start = bytes.substr(last, at - last).rfind("(;");
        start != kNowhere && !absl::EqualsIgnoreCase(name, declared)) {
      end = last + start;
      break;
    }
    last = at;
  }
  return {std::exchange(bytes, bytes.substr(end)).substr(0, end), declared};
}

}  // namespace

void print_warning(absl::string_view message) {
  std::cerr << "dolmen: warning: " << message << '\n';
}

void Entry::give_turn_to(Colour colour) {
  if (record.game.to_move() == colour) return;
  if (tree && record.game == tree->start) {
    tree->start.give_turn_to(colour);
  } else if (tree) {
    tree->add(tree->main_line().back(), {{opposite(colour), kPass}});
  }
  record.game.give_turn_to(colour);
}

std::string Input::name() const {
  if (file_.string().empty()) return "neither a file nor a position";
  return file_.is_standard_input() ? "standard input" : file_.string();
}

absl::string_view Input::text() {
  if (text_) return *text_;
  absl::string_view rest = bytes_;
  if (std::optional<Decoder> marked = Decoder::take_mark(rest)) {
    return text_.emplace(decode(*std::move(marked), rest));
  }
  if (const absl::string_view declared = declared_by_xml(rest); !declared.empty()) {
    return text_.emplace(decode(decoder_for(declared), rest));
  }
  for (text_.emplace(); !rest.empty();) {
    const auto [games, declared] = take_games_alike(rest);
    *text_ += decode(decoder_for(declared), games);
  }
  return *text_;
}

absl::string_view Input::plain_text() {
  if (!plain_text_) plain_text_ = without_typography(text());
  return *plain_text_;
}

Decoder Input::decoder_for(absl::string_view declared) {
  const absl::string_view encoding = options_->encoding.empty() ? declared : options_->encoding;
  if (encoding.empty()) return {};
  const absl::StatusOr<Decoder> decoder = Decoder::of(encoding);
  if (!decoder.ok()) warn(absl::StrCat(decoder.status().message(), "; it is read as UTF-8"));
  return decoder.value_or(Decoder());
}

std::string Input::decode(Decoder decoder, absl::string_view bytes) {
  std::string text = decoder(bytes);
  was_recoded_ |= text != bytes;
  warn_of_misfits(decoder);
  return text;
}

void Input::warn_of_misfits(const Decoder& decoder) {
  if (!decoder.has_met_misfit()) return;
  warn(absl::StrCat("some of its text is not ", decoder.encoding(),
                    ", and is kept in the form %E9; name the encoding, as in --encoding GBK or "
                    "--encoding CP1252"));
}

void Input::warn(absl::string_view message) {
  constexpr int kMostWarnings = 10;
  if (++warnings_ > kMostWarnings + 1) return;
  if (warnings_ > kMostWarnings) message = "further warnings are left out";
  options_->warn(absl::StrCat(file_.string().empty() ? "" : name() + ": ", message));
}

absl::Status at_line(std::int64_t line, const absl::Status& error) {
  return error.ok() || line == 0 ? error : in_context(absl::StrCat("line ", line), error);
}

std::optional<NumberedLine> TextLines::next() {
  while (!rest_.empty()) {
    const absl::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
    rest_ = absl::StripPrefix(absl::StripPrefix(rest_.substr(line.size()), "\r"), "\n");
    ++number_;
    const absl::string_view text = absl::StripAsciiWhitespace(line);
    if (!text.empty() && !is_comment(text)) return NumberedLine{number_, text};
  }
  return std::nullopt;
}

bool is_comment(absl::string_view line) {
  // A spreadsheet writes its errors with a "#" too, and they stand where a move has been lost.
  for (const char* error : {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"}) {
    if (absl::StartsWith(line, error)) return false;
  }
  return absl::StartsWith(line, "#") || absl::StartsWith(line, "//");
}

}  // namespace dolmen::gomoku
