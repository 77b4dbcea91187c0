#pragma once

#include <optional>

#include "tools/bulls/setup.h"
#include "tools/terminal/console.h"

namespace dolmen::bulls {

// `dolmen bulls play`: a person guesses. Rounds after the first have a random secret.
void run_play(const Setup& setup, std::optional<Code> first_secret, Console& console);

}  // namespace dolmen::bulls
