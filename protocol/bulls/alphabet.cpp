#include "protocol/bulls/alphabet.h"

#include <algorithm>
#include <iterator>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "engine/bulls/code.h"
#include "protocol/text/encoding.h"
#include "protocol/text/text.h"

namespace dolmen::bulls {
namespace {

std::vector<absl::string_view> split_words(absl::string_view text) {
  return absl::StrSplit(text, absl::ByAnyChar(" \t,"), absl::SkipEmpty());
}

absl::Status check_symbol(absl::string_view symbol) {
  if (symbol.size() > Alphabet::kMaxSymbolBytes) {
    return absl::InvalidArgumentError(absl::StrCat(
        "the symbol ", in_quotes(symbol), " is longer than ", Alphabet::kMaxSymbolBytes, " bytes"));
  }
  if (!is_utf8(symbol) || std::ranges::any_of(symbol, absl::ascii_iscntrl)) {
    return absl::InvalidArgumentError(
        absl::StrCat("the symbol ", in_quotes(symbol), " is not printable UTF-8"));
  }
  return absl::OkStatus();
}

}  // namespace

Alphabet Alphabet::standard(int size) {
  Alphabet alphabet;
  for (const char symbol : absl::string_view("0123456789ABCDEF").substr(0, size)) {
    alphabet.symbols_.emplace_back(1, symbol);
  }
  return alphabet;
}

absl::StatusOr<Alphabet> Alphabet::parse(absl::string_view text) {
  std::vector<absl::string_view> symbols = split_words(text);
  Alphabet alphabet;
  alphabet.is_spaced_ = symbols.size() > 1;
  if (symbols.size() == 1) symbols = split_characters(symbols.front());
  if (symbols.empty() || symbols.size() > kMaxSymbols) {
    return absl::OutOfRangeError(absl::StrCat("the alphabet has ", symbols.size(),
                                              " symbols; it may have 1 to ", kMaxSymbols));
  }
  for (const absl::string_view symbol : symbols) {
    if (absl::Status status = check_symbol(symbol); !status.ok()) return status;
    if (std::ranges::count(symbols, symbol) > 1) {
      return absl::InvalidArgumentError(absl::StrCat("the alphabet has ", symbol, " twice"));
    }
    alphabet.symbols_.emplace_back(symbol);
  }
  return alphabet;
}

std::string Alphabet::text() const { return absl::StrJoin(symbols_, separator()); }

std::optional<int> Alphabet::find(absl::string_view symbol) const {
  const auto is_alike = [&](const std::string& s) { return absl::EqualsIgnoreCase(s, symbol); };
  auto found = std::ranges::find(symbols_, symbol);
  if (found == symbols_.end() && std::ranges::count_if(symbols_, is_alike) == 1) {
    found = std::ranges::find_if(symbols_, is_alike);
  }
  if (found == symbols_.end()) return std::nullopt;
  return static_cast<int>(found - symbols_.begin());
}

std::vector<absl::string_view> Alphabet::split(absl::string_view code) const {
  std::vector<absl::string_view> words = split_words(code);
  const auto is_one_character = [](const std::string& s) {
    return split_characters(s).size() == 1;
  };
  if (!std::ranges::all_of(symbols_, is_one_character)) return words;

  std::vector<absl::string_view> characters;
  for (const absl::string_view word : words) {
    std::ranges::copy(split_characters(word), std::back_inserter(characters));
  }
  return characters;
}

}  // namespace dolmen::bulls
