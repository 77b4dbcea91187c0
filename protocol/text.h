#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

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

// Someone else's text, made safe to show inside a reply: quoted, short, and printable ASCII.
std::string in_quotes(absl::string_view text);

// The same error, with where it happened in front.
absl::Status in_context(absl::string_view context, const absl::Status& error);

}  // namespace dolmen
