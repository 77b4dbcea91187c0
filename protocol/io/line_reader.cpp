#include "protocol/io/line_reader.h"

#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "protocol/text/encoding.h"

namespace dolmen {
namespace {

using Traits = std::streambuf::traits_type;

constexpr char16_t unit_of(char byte) { return static_cast<unsigned char>(byte); }

// Byte-order marks go wherever they stand, since joined files each bring one. Ctrl-Z ends a file
// that `copy` wrote on Windows.
void tidy(std::string& text) {
  absl::StrReplaceAll({{"\xef\xbb\xbf", ""}, {"\xc2\xa0", " "}, {"\x1a", ""}}, &text);
  absl::StripAsciiWhitespace(&text);
}

}  // namespace

std::optional<Line> LineReader::next() {
  while (std::optional<Line> line = next_raw_line()) {
    tidy(line->text);
    if (!line->text.empty() || line->is_too_long) return line;
  }
  return std::nullopt;
}

bool LineReader::take_had_to_wait() { return std::exchange(had_to_wait_, false); }

std::optional<Line> LineReader::next_raw_line() {
  Line line;
  while (const std::optional<char16_t> unit = next_unit()) {
    if (*unit == u'\n' || *unit == u'\r') {
      is_skipping_to_line_end_ = false;
      return line;
    }
    if (is_skipping_to_line_end_) continue;
    if (line.text.size() >= kMaxLineBytes) {
      is_skipping_to_line_end_ = line.is_too_long = true;
      break;
    }
    if (encoding_ == Encoding::kBytes) {
      line.text += static_cast<char>(*unit);
    } else {
      append_utf8(*unit, line.text);
    }
  }
  if (line.text.empty()) return std::nullopt;
  return line;
}

std::optional<char> LineReader::next_byte() {
  if (has_ended_) return std::nullopt;
  if (input_->in_avail() <= 0) had_to_wait_ = true;
  const Traits::int_type byte = input_->sbumpc();
  has_ended_ = byte == Traits::eof();
  return has_ended_ ? std::nullopt : std::optional(Traits::to_char_type(byte));
}

std::optional<char16_t> LineReader::next_unit() {
  if (encoding_ == Encoding::kUnknown) return first_unit();
  const std::optional<char> first = next_byte();
  if (!first) return std::nullopt;
  if (encoding_ == Encoding::kBytes) return unit_of(*first);

  const std::optional<char> second = next_byte();
  if (!second) return std::nullopt;
  const bool is_little = encoding_ == Encoding::kUtf16Little;
  return static_cast<char16_t>((unit_of(is_little ? *second : *first) << 8) |
                               unit_of(is_little ? *first : *second));
}

std::optional<char16_t> LineReader::first_unit() {
  encoding_ = Encoding::kBytes;
  const std::optional<char> first = next_byte();
  if (!first) return std::nullopt;
  if (*first != '\xff' && *first != '\xfe') return unit_of(*first);

  const bool is_little = *first == '\xff';
  if (input_->sgetc() != Traits::to_int_type(is_little ? '\xfe' : '\xff')) return unit_of(*first);
  input_->sbumpc();
  encoding_ = is_little ? Encoding::kUtf16Little : Encoding::kUtf16Big;
  return next_unit();
}

}  // namespace dolmen
