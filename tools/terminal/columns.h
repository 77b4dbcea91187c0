#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "protocol/text/encoding.h"

namespace dolmen {

// A line for each row, with its cells in columns. No row may be longer than the first.
inline std::string aligned(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  const auto width_of = [](const std::string& cell) { return split_characters(cell).size(); };
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], width_of(row[i]));
  }
  std::string text;
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      text +=
          row[i] + (i + 1 < row.size() ? std::string(widths[i] + 2 - width_of(row[i]), ' ') : "\n");
    }
  }
  return text;
}

}  // namespace dolmen
