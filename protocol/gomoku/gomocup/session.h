#pragma once

#include <istream>
#include <memory>
#include <ostream>

#include "eval/gomoku/weights.h"
#include "protocol/session/session_options.h"
#include "search/clock.h"

namespace dolmen::gomoku {

// Speaks the Gomocup protocol until END or the end of input.
void run_session(std::shared_ptr<std::istream> input, std::ostream& output, const Clock& clock,
                 const SessionOptions& options);
void run_session_with(const WeightSet& weights, std::shared_ptr<std::istream> input,
                      std::ostream& output, const Clock& clock, const SessionOptions& options);

}  // namespace dolmen::gomoku
