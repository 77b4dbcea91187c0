#pragma once

#include <optional>
#include <ostream>

#include "tools/bulls/setup.h"

namespace dolmen::bulls {

// `dolmen bulls auto`: the computer finds `secret`, or a random one.
void run_auto(const Setup& setup, std::optional<Code> secret, bool json, std::ostream& output);

}  // namespace dolmen::bulls
