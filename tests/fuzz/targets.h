#pragma once

#include <span>

#include "absl/strings/string_view.h"

namespace dolmen::fuzz {

// One for each parser. Its inputs are kept in corpus/, in a folder of its name.
struct Target {
  absl::string_view name;
  // Takes any bytes. Throws `std::logic_error` if the parser breaks a promise.
  void (*run)(absl::string_view input);
};

std::span<const Target> targets();

}  // namespace dolmen::fuzz
