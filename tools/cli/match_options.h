#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "protocol/text/text.h"
#include "tools/cli/subcommand.h"
#include "tools/match/plan.h"
#include "tools/platform/child_process.h"

// What `dolmen match` and `dolmen tune` share.
namespace dolmen::gomoku {

inline constexpr std::int64_t kMaxGames = 1'000'000;

inline void add_limit_options(CLI::App& command, EngineLimits& limits, const std::string& usual) {
  const CLI::Range positive(std::int64_t{1}, std::int64_t{1} << 50, "POSITIVE");
  add_parsed_option(command, "--turn-time", limits.turn_time, parse_duration,
                    "Time for a move (" + usual + ")");
  command.add_option_function<std::string>(
      "--match-time",
      [&limits](const std::string& text) { expect_usable(limits.set_match_time(text)); },
      "Time for a game, such as 3m, or 2s+20ms with an increment");
  add_parsed_option(command, "--start-time", limits.start_time, parse_duration,
                    "Time to answer START (default 5s, on the match clock)");
  command.add_option("--nodes", limits.nodes, "Nodes for a move")->check(positive);
  command.add_option("--depth", limits.depth, "Depth for a move")->check(positive);
}

inline void add_draw_option(CLI::App& command, MatchPlan& plan) {
  command
      .add_option("--draw-after", plan.draw_after,
                  "Call a draw at this many stones; Gomocup's renju has 200")
      ->check(CLI::Range(1, 1'000'000));
}

// Their programs, and whatever their arguments may name, such as weights.
inline std::vector<FileName> files_of(const std::vector<Entrant>& entrants) {
  std::vector<FileName> files;
  for (const Entrant& entrant : entrants) {
    const auto program = platform::find_program(entrant.command.front());
    if (program.ok()) files.emplace_back(*program);
    for (const auto& [key, value] : entrant.arguments()) files.push_back(entrant.locate(value));
  }
  return files;
}

}  // namespace dolmen::gomoku
