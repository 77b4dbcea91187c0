#include "protocol/bulls/variant.h"

#include <algorithm>
#include <iterator>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "protocol/text/encoding.h"
#include "protocol/text/text.h"

namespace dolmen::bulls {
namespace {

constexpr int kDefaultSymbols = 10;

std::vector<absl::string_view> split_words(absl::string_view text) {
  return absl::StrSplit(text, absl::ByAnyChar(" \t,"), absl::SkipEmpty());
}

absl::Status check_symbol(absl::string_view symbol) {
  if (symbol.size() > Alphabet::kMaxSymbolBytes) {
    return invalid("the symbol ", in_quotes(symbol), " is longer than ", Alphabet::kMaxSymbolBytes,
                   " bytes");
  }
  if (!is_utf8(symbol) || std::ranges::any_of(symbol, absl::ascii_iscntrl)) {
    return invalid("the symbol ", in_quotes(symbol), " is not printable UTF-8");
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
    return invalid("the alphabet has ", symbols.size(), " symbols; it may have 1 to ", kMaxSymbols);
  }
  for (const absl::string_view symbol : symbols) {
    RETURN_IF_ERROR(check_symbol(symbol));
    if (std::ranges::count(symbols, symbol) > 1) {
      return invalid("the alphabet has ", symbol, " twice");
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

absl::StatusOr<Variant> Variant::from(const VariantSpec& spec) {
  const int symbols =
      spec.symbols.value_or(spec.alphabet ? spec.alphabet->size() : kDefaultSymbols);
  if (spec.length < 1 || spec.length > kMaxLength) {
    return invalid("unsupported length ", spec.length, "; it goes from 1 to ", kMaxLength);
  }
  if (symbols < 1 || symbols > kMaxSymbols) {
    return invalid("unsupported number of symbols ", symbols, "; it goes from 1 to ", kMaxSymbols);
  }
  Alphabet alphabet = spec.alphabet.value_or(Alphabet::standard(symbols));
  if (alphabet.size() != symbols) {
    return invalid("the game has ", symbols, " symbols, but the alphabet has ", alphabet.size());
  }
  if (!spec.repeats && spec.length > symbols) {
    return invalid("a length of ", spec.length, " with ", symbols, " symbols needs repeats");
  }

  const Game game = {spec.length, symbols, spec.repeats,
                     spec.leading_zero ? std::nullopt : alphabet.find("0")};
  if (game.code_count() == 0) return invalid("every code would start with 0");
  if (game.code_count() > kMaxCodes) {
    return invalid("the game has ", game.code_count(), " codes; the limit is ", kMaxCodes,
                   " (20 million)");
  }
  return Variant(game, std::move(alphabet));
}

absl::StatusOr<Code> Variant::parse_code(absl::string_view text) const {
  const std::vector<absl::string_view> parts = alphabet_.split(text);
  if (std::ssize(parts) != game_.length) {
    return invalid(in_quotes(text), " has length ", parts.size(), ", not ", game_.length);
  }
  Code code;
  for (int place = 0; place < game_.length; ++place) {
    const std::optional<int> symbol = alphabet_.find(parts[place]);
    if (!symbol) return invalid(in_quotes(parts[place]), " is not one of ", alphabet_.text());
    code = code.with(place, *symbol);
  }
  if (code[0] == game_.barred_first) return invalid(format(code), " has a leading zero");
  if (!game_.contains(code)) return invalid(format(code), " repeats a symbol");
  return code;
}

std::string Variant::format(Code code) const {
  std::string text = alphabet_[code[0]];
  for (int place = 1; place < game_.length; ++place) {
    absl::StrAppend(&text, alphabet_.separator(), alphabet_[code[place]]);
  }
  return text;
}

std::string Variant::format(std::span<const Code> codes) const {
  return absl::StrJoin(codes, alphabet_.separator().empty() ? " " : ", ",
                       [&](std::string* text, Code code) { *text += format(code); });
}

std::string Variant::description() const {
  return absl::StrCat(game_.length, game_.repeats ? "" : " different", " of ", alphabet_.text(),
                      game_.repeats ? ", repeats allowed" : "",
                      game_.barred_first ? ", no leading zero" : "");
}

}  // namespace dolmen::bulls
