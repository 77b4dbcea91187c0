#pragma once

#include <functional>

#include "CLI/CLI.hpp"
#include "tools/exit_code.h"

namespace dolmen {

// What to do once the command line has been parsed. The chosen subcommand sets it.
using Action = std::function<ExitCode()>;

void add_bench_command(CLI::App& app, Action& action);

}  // namespace dolmen
