#include "protocol/bulls/variant.h"

#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "protocol/text/text.h"

namespace dolmen::bulls {
namespace {

constexpr int kDefaultSymbols = 10;

}  // namespace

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
