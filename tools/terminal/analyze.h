#pragma once

#include <functional>
#include <optional>
#include <ostream>
#include <string>

#include "absl/status/status.h"
#include "tools/terminal/board_text.h"
#include "tools/terminal/effort.h"

namespace dolmen::gomoku {

struct AnalyzeRequest {
  Effort effort;
  int lines = 3;
  // To be looked at as well, as the user wrote it.
  std::optional<std::string> move;
  bool heatmap = false;
  bool json = false;
  Look look;
  // May be empty.
  std::function<bool()> is_interrupted;
};

// Nobody may have won in `record`.
absl::Status analyze(const Record& record, const AnalyzeRequest& request, const Clock& clock,
                     std::ostream& output);

}  // namespace dolmen::gomoku
