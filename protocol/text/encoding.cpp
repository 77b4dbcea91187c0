#include "protocol/text/encoding.h"

#include <algorithm>
#include <bit>
#include <cstddef>

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/strip.h"

namespace dolmen {
namespace {

constexpr char32_t kFirstHighSurrogate = 0xd800;
constexpr char32_t kFirstLowSurrogate = 0xdc00;
constexpr char32_t kSurrogates = 0x400;
constexpr char32_t kReplacement = 0xfffd;

unsigned char byte_at(absl::string_view text, std::size_t i) {
  return static_cast<unsigned char>(text[i]);
}

bool is_trailing(char byte) { return (byte & 0xc0) == 0x80; }

std::string from_utf16(absl::string_view bytes, bool is_little) {
  const auto unit_at = [&](std::size_t i) -> char32_t {
    if (i + 1 >= bytes.size()) return kReplacement;
    return (byte_at(bytes, is_little ? i + 1 : i) << 8) | byte_at(bytes, is_little ? i : i + 1);
  };
  std::string text;
  for (std::size_t i = 0; i < bytes.size(); i += 2) {
    const char32_t high = unit_at(i) - kFirstHighSurrogate;
    const char32_t low = unit_at(i + 2) - kFirstLowSurrogate;
    if (high < kSurrogates && low < kSurrogates) {
      append_utf8(0x10000 + (high * kSurrogates) + low, text);
      i += 2;
    } else {
      append_utf8(high < 2 * kSurrogates ? kReplacement : unit_at(i), text);
    }
  }
  return text;
}

bool is_well_formed(absl::string_view character) {
  const unsigned char lead = byte_at(character, 0);
  if (lead < 0x80) return character.size() == 1;
  const int length = std::countl_one(lead);
  if (length < 2 || length > 4 || length != std::ssize(character)) return false;

  char32_t value = lead & (0x7f >> length);
  for (const char byte : character.substr(1)) value = (value << 6) | (byte & 0x3f);
  std::string shortest;
  append_utf8(value, shortest);
  return shortest == character && value <= 0x10ffff &&
         value - kFirstHighSurrogate >= 2 * kSurrogates;
}

}  // namespace

void append_utf8(char32_t character, std::string& text) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  const int trailing = 1 + (character >= 0x800 ? 1 : 0) + (character >= 0x10000 ? 1 : 0);
  text += static_cast<char>((0xff80U >> trailing) | (character >> (6 * trailing)));
  for (int i = trailing - 1; i >= 0; --i) {
    text += static_cast<char>(0x80 | ((character >> (6 * i)) & 0x3f));
  }
}

std::string decoded(absl::string_view bytes) {
  if (absl::ConsumePrefix(&bytes, "\xff\xfe")) return from_utf16(bytes, true);
  if (absl::ConsumePrefix(&bytes, "\xfe\xff")) return from_utf16(bytes, false);
  return std::string(absl::StripPrefix(bytes, "\xef\xbb\xbf"));
}

std::vector<absl::string_view> split_characters(absl::string_view text) {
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
  return std::ranges::all_of(split_characters(text), is_well_formed);
}

std::string printable(absl::string_view name) {
  const bool is_latin1 = !is_utf8(name);
  std::string text;
  for (std::size_t i = 0; i < name.size(); ++i) {
    const unsigned char byte = byte_at(name, i);
    if (absl::ascii_iscntrl(byte)) {
      text += ' ';
    } else if (is_latin1) {
      append_utf8(byte, text);
    } else {
      text += name[i];
    }
  }
  // XML allows every other character.
  absl::StrReplaceAll({{"\xef\xbf\xbe", " "}, {"\xef\xbf\xbf", " "}}, &text);
  text = without_typography(text);
  absl::StripAsciiWhitespace(&text);
  return text;
}

std::string without_typography(absl::string_view text) {
  return absl::StrReplaceAll(
      text, {{"\xc2\xa0", " "}, {"\xe2\x88\x92", "-"}, {"\xef\xbb\xbf", ""}, {"\x1a", ""}});
}

}  // namespace dolmen
