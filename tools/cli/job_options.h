#pragma once

#include <string>

#include "protocol/gomoku/formats/input.h"
#include "protocol/gomoku/notation.h"
#include "tools/cli/subcommand.h"
#include "tools/jobs/job.h"
#include "tools/terminal/progress.h"

// The options that the commands that make games share.
namespace dolmen::gomoku {

inline void add_board_options(CLI::App& command, Rule& rule, BoardSize& size) {
  add_parsed_option(command, "--rule", rule, parse_rule,
                    "freestyle (default), standard, renju, caro or caro-overline");
  add_parsed_option(command, "--size", size, parse_size, "Such as 15 (default) or 7x6");
}

inline void add_job_options(CLI::App& command, const std::string& threads_name, JobOptions& job,
                            Shard& shard) {
  job.is_interrupted = was_interrupted;
  job.warn = print_warning;
  command.add_option(threads_name, job.threads, "Games at a time (default 1)")
      ->check(CLI::Range(1, 1024));
  add_parsed_option(command, "--shard", shard, parse_shard, "I/N: play only share I of N");
  CLI::Option* out = command.add_option_function<std::string>(
      "--out", [&job](const std::string& name) { job.out = name; },
      "Append each finished game to this file");
  const auto add_flag = [&](const std::string& name, IfExists choice, const std::string& help) {
    return command.add_flag_callback(
                      name, [&job, choice] { job.if_exists = choice; }, help)
        ->needs(out);
  };
  CLI::Option* resume =
      add_flag("--resume", IfExists::kResume, "Go on from the games in that file");
  add_flag("--overwrite", IfExists::kOverwrite, "Replace that file")->excludes(resume);
}

}  // namespace dolmen::gomoku
