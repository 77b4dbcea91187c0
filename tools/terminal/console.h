#pragma once

#include <istream>
#include <optional>
#include <ostream>
#include <string>

#include "absl/strings/string_view.h"
#include "protocol/io/block_reader.h"
#include "protocol/io/line_reader.h"

namespace dolmen {

// A conversation with a person.
class Console {
 public:
  // Both streams must outlive this.
  Console(std::istream& input, std::ostream& output) : lines_(*input.rdbuf()), output_(&output) {}

  void say(absl::string_view line) { *output_ << line << '\n' << std::flush; }

  // Nothing at the end of input.
  std::optional<std::string> ask(absl::string_view prompt) {
    for (;;) {
      *output_ << prompt << ' ' << std::flush;
      std::optional<Line> line = lines_.next();
      if (line && !line->is_too_long) return std::move(line->text);
      say(line ? line_too_long().message() : "");
      if (!line) return std::nullopt;
    }
  }

 private:
  LineReader lines_;
  std::ostream* output_;
};

}  // namespace dolmen
