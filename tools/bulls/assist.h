#pragma once

#include "tools/bulls/setup.h"
#include "tools/terminal/console.h"

namespace dolmen::bulls {

// `dolmen bulls assist`: the computer suggests guesses, and a person reports their scores.
void run_assist(const Setup& setup, Console& console);

}  // namespace dolmen::bulls
