#include "tools/terminal/console.h"

#include "protocol/io/block_reader.h"

namespace dolmen {

std::optional<std::string> Console::ask(absl::string_view prompt) {
  for (;;) {
    *output_ << prompt << ' ' << std::flush;
    std::optional<Line> line = lines_.next();
    if (!line) {
      say("");
      return std::nullopt;
    }
    if (!line->is_too_long) return std::move(line->text);
    say(line_too_long().message());
  }
}

}  // namespace dolmen
