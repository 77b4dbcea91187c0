#include "protocol/text/converter.h"

#include <windows.h>

#include <array>
#include <map>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/strip.h"

namespace dolmen {
namespace {

// Windows has numbers for these two, but does not convert them.
constexpr UINT kUtf16Little = 1200;
constexpr UINT kUtf16Big = 1201;

UINT code_page_of(const std::string& encoding) {
  static const std::map<std::string, UINT> named = {
      {"UTF-8", CP_UTF8}, {"UTF-16LE", kUtf16Little}, {"UTF-16BE", kUtf16Big}, {"GB2312", 936},
      {"GBK", 936},       {"GB18030", 54936},         {"BIG5", 950},           {"EUC-KR", 949},
      {"EUC-JP", 20932},  {"KOI8-R", 20866}};
  if (named.contains(encoding)) return named.at(encoding);
  absl::string_view digits = encoding;
  const UINT first = absl::ConsumePrefix(&digits, "ISO-8859-") ? 28590 : 0;
  UINT number = 0;
  digits = absl::StripPrefix(absl::StripPrefix(digits, "CP"), "WINDOWS-");
  return absl::SimpleAtoi(digits, &number) && IsValidCodePage(first + number) != 0 ? first + number
                                                                                   : 0;
}

// Appends `bytes` if they are one whole character.
bool append_character(UINT page, absl::string_view bytes, std::string& text) {
  std::array<wchar_t, 4> wide{};
  int units = 0;
  if (page != kUtf16Little && page != kUtf16Big) {
    units = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(),
                                static_cast<int>(bytes.size()), wide.data(), wide.size());
  } else if (bytes.size() % 2 == 0) {
    for (const int low = page == kUtf16Big ? 1 : 0; !bytes.empty(); bytes.remove_prefix(2)) {
      wide[units++] = MAKEWORD(bytes[low], bytes[1 - low]);
    }
  }
  std::array<char, 16> narrow{};
  const int length = WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide.data(), units,
                                         narrow.data(), narrow.size(), nullptr, nullptr);
  text.append(narrow.data(), length);
  return length > 0;
}

}  // namespace

// A character at a time, since Windows does not say where a longer text went wrong.
Converter open_converter(const std::string& encoding) {
  constexpr std::size_t kLongestCharacter = 4;
  const UINT page = code_page_of(encoding);
  if (page == 0) return {};
  // GBK's page reads GB2312 too, but would take a bracket for the end of a damaged character.
  const bool spares_ascii = encoding == "GB2312";
  return [page, spares_ascii](absl::string_view bytes, std::string& text) {
    std::size_t done = 0;
    for (std::size_t length = 1; length <= kLongestCharacter && done + length <= bytes.size();) {
      if (spares_ascii && length > 1 && absl::ascii_isascii(bytes[done + length - 1])) break;
      const bool is_whole = append_character(page, bytes.substr(done, length), text);
      done += is_whole ? length : 0;
      length = is_whole ? 1 : length + 1;
    }
    return done;
  };
}

}  // namespace dolmen
