#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "absl/strings/string_view.h"

// The system's own conversion to UTF-8: iconv, or Windows' code pages.
namespace dolmen {

// Appends to `text` as many of the bytes as fit the encoding, and returns their number.
using Converter = std::function<std::size_t(absl::string_view bytes, std::string& text)>;

// Takes a name in upper case. Empty if the system does not know it.
Converter open_converter(const std::string& encoding);

}  // namespace dolmen
