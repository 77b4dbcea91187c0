#pragma once

#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

// Each passes an error on to the caller, whose result must be a status or a `StatusOr`.

#define RETURN_IF_ERROR(expression)                                             \
  do {                                                                          \
    if (absl::Status status_to_return = (expression); !status_to_return.ok()) { \
      return status_to_return;                                                  \
    }                                                                           \
  } while (false)

// `target` may declare a variable: `ASSIGN_OR_RETURN(const int size, parse_size(text))`. It makes
// several statements, so it needs braces around it under an `if`.
#define ASSIGN_OR_RETURN(target, ...) \
  DOLMEN_ASSIGN_THROUGH(DOLMEN_NUMBERED(value_or_error_, __LINE__), target, __VA_ARGS__)

// NOLINTBEGIN(bugprone-macro-parentheses): these arguments are names and declarations.
#define DOLMEN_ASSIGN_THROUGH(result, target, ...)     \
  auto result = (__VA_ARGS__);                         \
  if (!result.ok()) return std::move(result).status(); \
  target = *std::move(result)
// NOLINTEND(bugprone-macro-parentheses)
#define DOLMEN_NUMBERED(name, line) DOLMEN_JOINED(name, line)
#define DOLMEN_JOINED(name, line) name##line
