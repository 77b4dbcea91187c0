#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"
#include "engine/status.h"
#include "search/clock.h"

// The pieces that commands are made of.
namespace dolmen {

struct SplitLine {
  // In upper case, since commands and keys are read without regard to case.
  std::string word;
  absl::string_view rest;
};

SplitLine split_first_word(absl::string_view text);

// A decimal number, with an optional sign and space around it.
absl::StatusOr<std::int64_t> parse_integer(absl::string_view text);
absl::StatusOr<std::int64_t> parse_integer(absl::string_view text, std::int64_t lowest,
                                           std::int64_t highest);

// Numbers between commas, as many as `form` (such as "x,y") has names.
absl::StatusOr<std::vector<int>> parse_integers(absl::string_view text, absl::string_view form);

// "100ms", "5s" or "3m".
absl::StatusOr<Duration> parse_duration(absl::string_view text);

// Someone else's text, made safe to show inside a reply: quoted, short, and printable ASCII.
std::string in_quotes(absl::string_view text);

// "1 game", "2 games".
std::string counted(std::int64_t count, absl::string_view noun);

// The same error, with where it happened in front.
absl::Status in_context(absl::string_view context, const absl::Status& error);

// `command`, if nothing followed its word.
template <typename Command>
absl::StatusOr<Command> without_arguments(Command command, absl::string_view arguments) {
  if (arguments.empty()) return command;
  return absl::InvalidArgumentError("unexpected " + in_quotes(arguments));
}

template <typename... Parts>
absl::Status invalid(const Parts&... parts) {
  return absl::InvalidArgumentError(absl::StrCat(parts...));
}

// These keep what was parsed, or pass on why it could not be.
template <typename Value, typename Target>
absl::Status assign(const absl::StatusOr<Value>& value, Target& target) {
  if (value.ok()) target = *value;
  return value.status();
}

template <typename Item>
absl::Status append(const absl::StatusOr<Item>& item, std::vector<Item>& items) {
  if (item.ok()) items.push_back(*item);
  return item.status();
}

}  // namespace dolmen
