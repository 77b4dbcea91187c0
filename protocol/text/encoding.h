#pragma once

#include <string>
#include <vector>

#include "absl/strings/string_view.h"

namespace dolmen {

void append_utf8(char32_t character, std::string& text);

// A file's bytes as UTF-8 without a byte-order mark. UTF-16 is known by its mark.
std::string decoded(absl::string_view bytes);

// The characters of UTF-8 text.
std::vector<absl::string_view> split_characters(absl::string_view text);

bool is_utf8(absl::string_view text);

// A name as one line of valid text. Bytes that are not UTF-8 are read as Latin-1, and control
// characters become spaces.
std::string printable(absl::string_view name);

// Undoes what word processors and joined files bring: no-break spaces, minus signs, byte-order
// marks and Ctrl-Z.
std::string without_typography(absl::string_view text);

}  // namespace dolmen
