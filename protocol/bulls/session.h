#pragma once

#include <istream>
#include <memory>
#include <ostream>

#include "protocol/session/session_options.h"
#include "search/clock.h"

namespace dolmen::bulls {

// Speaks the Bulls & Cows protocol until END or the end of input.
void run_session(std::shared_ptr<std::istream> input, std::ostream& output, const Clock& clock,
                 const SessionOptions& options);

}  // namespace dolmen::bulls
