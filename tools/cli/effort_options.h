#pragma once

#include <cstdint>
#include <string>

#include "protocol/text/text.h"
#include "search/gomoku/analysis/analyst.h"
#include "tools/cli/subcommand.h"

namespace dolmen::gomoku {

inline void add_effort_options(CLI::App& command, Effort& effort, const std::string& time_help) {
  add_parsed_option(command, "--time", effort.time, parse_duration, time_help);
  command
      .add_option("--nodes", effort.nodes, "A limit in nodes, which makes the result repeatable")
      ->check(CLI::Range(std::int64_t{1}, std::int64_t{1} << 50, "POSITIVE"));
  command.add_option("--threads", effort.threads, "Threads (default 1)")->check(CLI::Range(1, 256));
}

}  // namespace dolmen::gomoku
