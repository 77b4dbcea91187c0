#include "protocol/text/text.h"

#include <algorithm>
#include <charconv>
#include <limits>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/time/time.h"

namespace dolmen {

SplitLine split_first_word(absl::string_view text) {
  text = absl::StripAsciiWhitespace(text);
  const std::size_t end = std::min(text.find_first_of(" \t"), text.size());
  return {absl::AsciiStrToUpper(text.substr(0, end)), absl::StripAsciiWhitespace(text.substr(end))};
}

absl::StatusOr<std::int64_t> parse_integer(absl::string_view text) {
  text = absl::StripAsciiWhitespace(text);
  if (text.empty()) return absl::InvalidArgumentError("a number is missing");
  const bool has_plus = absl::StartsWith(text, "+") && !absl::StartsWith(text, "+-");
  const char* const last = text.data() + text.size();
  std::int64_t value = 0;
  const auto [stop, error] = std::from_chars(text.data() + (has_plus ? 1 : 0), last, value);
  if (error == std::errc::invalid_argument || stop != last) {
    return invalid(in_quotes(text), " is not a whole number");
  }
  if (error != std::errc()) {
    return absl::OutOfRangeError(absl::StrCat("the number ", in_quotes(text), " is too large"));
  }
  return value;
}

absl::StatusOr<std::int64_t> parse_integer(absl::string_view text, std::int64_t lowest,
                                           std::int64_t highest) {
  absl::StatusOr<std::int64_t> value = parse_integer(text);
  if (value.ok() && *value < lowest) {
    return absl::OutOfRangeError(
        absl::StrCat("the number ", *value, " is too small: the least is ", lowest));
  }
  if (value.ok() && *value > highest) {
    return absl::OutOfRangeError(
        absl::StrCat("the number ", *value, " is too large: the most is ", highest));
  }
  return value;
}

absl::StatusOr<std::vector<int>> parse_integers(absl::string_view text, absl::string_view form) {
  if (text.empty() || std::ranges::count(text, ',') != std::ranges::count(form, ',')) {
    return invalid("expected ", form, " but got ", in_quotes(text));
  }
  std::vector<int> values;
  for (const absl::string_view field : absl::StrSplit(text, ',')) {
    using Limits = std::numeric_limits<int>;
    ASSIGN_OR_RETURN(const std::int64_t value, parse_integer(field, Limits::min(), Limits::max()));
    values.push_back(static_cast<int>(value));
  }
  return values;
}

absl::StatusOr<Duration> parse_duration(absl::string_view text) {
  constexpr absl::Duration kLongest = absl::Hours(500);
  absl::Duration duration;
  if (!absl::ParseDuration(absl::AsciiStrToLower(text), &duration) ||
      duration < absl::ZeroDuration() || duration > kLongest) {
    return invalid(in_quotes(text), " is not a duration such as 100ms, 5s or 3m, of up to 500h");
  }
  return absl::ToChronoMicroseconds(duration);
}

std::string in_quotes(absl::string_view text) {
  constexpr std::size_t kMostShown = 40;
  return absl::StrCat("\"", absl::CHexEscape(text.substr(0, kMostShown)),
                      text.size() > kMostShown ? "...\"" : "\"");
}

std::string counted(std::int64_t count, absl::string_view noun) {
  return absl::StrCat(count, " ", noun, count == 1 ? "" : "s");
}

absl::Status in_context(absl::string_view context, const absl::Status& error) {
  return {error.code(), absl::StrCat(context, ": ", error.message())};
}

}  // namespace dolmen
