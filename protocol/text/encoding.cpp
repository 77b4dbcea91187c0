#include "protocol/text/encoding.h"

#include <algorithm>
#include <cstddef>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/strip.h"
#include "protocol/text/text.h"

namespace dolmen {
namespace {

// Files that carry these names were written in Windows' variants of them. In the strict Shift-JIS
// there is no backslash, which SGF needs.
std::string as_files_mean_it(const std::string& name) {
  if (name == "SHIFT_JIS" || name == "SHIFT-JIS" || name == "SJIS") return "CP932";
  if (name == "ISO-8859-1" || name == "LATIN1" || name == "LATIN-1") return "CP1252";
  return name == "UTF8" ? "UTF-8" : name;
}

// iconv lets these through.
bool is_beyond_unicode(absl::string_view character) { return character >= "\xf4\x90"; }

bool is_harmful(absl::string_view character) {
  const bool is_control = character < " " || (character >= "\x7f" && character < "\xc2\xa0");
  const bool is_barred_from_xml = character == "\xef\xbf\xbe" || character == "\xef\xbf\xbf";
  return (is_control && character != "\t" && character != "\n") || is_barred_from_xml ||
         is_beyond_unicode(character);
}

}  // namespace

absl::StatusOr<Decoder> Decoder::of(absl::string_view encoding) {
  Decoder decoder;
  decoder.encoding_ = as_files_mean_it(absl::AsciiStrToUpper(encoding));
  // To iconv, no name means the locale's, and other characters bring options or are ignored.
  const auto is_of_a_name = [](char c) { return absl::ascii_isalnum(c) || c == '-' || c == '_'; };
  const bool is_name = !encoding.empty() && std::ranges::all_of(encoding, is_of_a_name);
  decoder.convert_ = is_name ? open_converter(decoder.encoding_) : nullptr;
  if (decoder.convert_) return decoder;
  return invalid("unknown encoding ", in_quotes(encoding),
                 "; the usual ones are GBK, Big5, Shift_JIS, EUC-KR, CP1251 and CP1252");
}

std::optional<Decoder> Decoder::take_mark(absl::string_view& bytes) {
  if (absl::ConsumePrefix(&bytes, "\xef\xbb\xbf")) return Decoder();
  const bool is_little = absl::StartsWith(bytes, "\xff\xfe");
  if (!is_little && !absl::StartsWith(bytes, "\xfe\xff")) return std::nullopt;
  bytes.remove_prefix(2);
  return of(is_little ? "UTF-16LE" : "UTF-16BE").value_or(Decoder());
}

std::string Decoder::operator()(absl::string_view bytes) {
  const std::size_t unit = absl::StartsWith(encoding_, "UTF-16") ? 2 : 1;
  std::string text;
  text.reserve(bytes.size());
  for (;;) {
    bytes.remove_prefix(convert_(bytes, text));
    if (bytes.empty()) return text;
    has_met_misfit_ = true;
    for (const char byte : bytes.substr(0, unit)) {
      absl::StrAppendFormat(&text, "%%%02X", static_cast<unsigned char>(byte));
    }
    bytes.remove_prefix(std::min(unit, bytes.size()));
  }
}

std::vector<absl::string_view> split_characters(absl::string_view text) {
  const auto is_trailing = [](char byte) { return (byte & 0xc0) == 0x80; };
  std::vector<absl::string_view> characters;
  while (!text.empty()) {
    const auto* const end =
        std::find_if_not(text.data() + 1, text.data() + text.size(), is_trailing);
    characters.push_back(text.substr(0, end - text.data()));
    text.remove_prefix(characters.back().size());
  }
  return characters;
}

bool is_utf8(absl::string_view text) {
  return Decoder()(text) == text && std::ranges::none_of(split_characters(text), is_beyond_unicode);
}

std::string harmless(absl::string_view text) {
  if (std::ranges::all_of(text, absl::ascii_isprint)) return std::string(text);
  const std::string valid = Decoder()(text);
  std::string result;
  for (const absl::string_view character : split_characters(valid)) {
    absl::StrAppend(&result, is_harmful(character) ? " " : character);
  }
  return result;
}

std::string printable(absl::string_view name) {
  std::string text = without_typography(harmless(name));
  std::ranges::replace_if(text, absl::ascii_iscntrl, ' ');
  absl::StripAsciiWhitespace(&text);
  return text;
}

std::string without_typography(absl::string_view text) {
  return absl::StrReplaceAll(
      text, {{"\xc2\xa0", " "}, {"\xe2\x88\x92", "-"}, {"\xef\xbb\xbf", ""}, {"\x1a", ""}});
}

}  // namespace dolmen
