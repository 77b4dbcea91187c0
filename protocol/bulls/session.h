#pragma once

#include "protocol/session/channel.h"

namespace dolmen::bulls {

// Speaks the Bulls & Cows protocol until END or the end of input.
void run_session(std::shared_ptr<std::istream> input, std::ostream& output, const Clock& clock,
                 const SessionOptions& options);

}  // namespace dolmen::bulls
