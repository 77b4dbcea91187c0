#pragma once

#include "absl/strings/string_view.h"
#include "search/clock.h"

// How a person follows long work, and ends it.
namespace dolmen {

// From now on Ctrl-C and SIGTERM only make `was_interrupted` true.
void catch_interruptions();
bool was_interrupted();

// One line on stderr that is rewritten as work goes on, and erased at the end. Silent unless
// stderr is a terminal.
class ProgressLine {
 public:
  ProgressLine();
  ~ProgressLine() { erase(); }
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;

  // Whether a fresh line would be seen: there is a terminal, and the last has stood for a moment.
  bool is_due();
  void show(absl::string_view text) const;
  void erase() const { show(""); }

 private:
  bool is_terminal_;
  TimePoint next_due_;
};

}  // namespace dolmen
