#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "search/clock.h"
#include "tools/jobs/job.h"
#include "tools/match/player.h"

// What a match is to be: its engines, from what a user types, and its schedule.
namespace dolmen::gomoku {

struct EngineLimits {
  std::optional<Duration> turn_time;
  std::optional<Duration> match_time;
  std::optional<std::int64_t> nodes;
  std::optional<std::int64_t> depth;
};

struct Entrant {
  std::string name;
  std::vector<std::string> command;
  EngineLimits limits;
  // What follows "INFO ", after the limits.
  std::vector<std::string> options;
};

// Splits at spaces, except inside quotes. Nothing else is special, as there is no shell. The name
// of a file that exists is taken whole.
absl::StatusOr<std::vector<std::string>> split_command(const std::string& text);

// `settings` are "N:KEY=VALUE", with the keys name, turn-time, match-time, nodes and depth.
// `options` are "KEY=VALUE" for all, or "N:KEY=VALUE", and are sent as INFO.
absl::StatusOr<std::vector<Entrant>> make_entrants(const std::vector<std::string>& commands,
                                                   const EngineLimits& limits,
                                                   const std::vector<std::string>& settings,
                                                   const std::vector<std::string>& options);

// One game of the schedule.
struct Fixture {
  // Into the entrants: the opener, then the responder.
  std::pair<int, int> players;
  // Which use of an opening this is, from 0.
  std::int64_t round = 0;
};

// All that decides which games are played and how. More games only add to the schedule.
struct MatchPlan {
  std::vector<Entrant> entrants;
  // The first entrant meets each other one, and those do not meet.
  bool is_gauntlet = false;
  BoardSize size;
  Rule rule = Rule::kFreestyle;
  OpeningRule::Kind opening_rule = OpeningRule::Kind::kNone;
  // Moves played in turn. There are none under an opening rule.
  std::vector<Record> openings;
  // Stands for the openings in `identity`, since generated ones grow with the match.
  std::string openings_identity;
  std::optional<int> draw_after;
  // How far past a limit a move may come.
  Duration grace = std::chrono::seconds(1);
  // In bytes. An engine whose peak is higher after a move forfeits.
  std::optional<std::int64_t> max_memory;
  // An engine runs only while it is asked.
  bool freezes = false;
  // For each two entrants that meet.
  std::int64_t games = 100;
  Shard shard;

  std::vector<std::pair<int, int>> encounters() const;
  // In all shards.
  std::int64_t last_number() const;
  // Games are numbered as in `MatchTag`. Nothing if that one belongs to another shard, or would be
  // one more than `games`.
  std::optional<Fixture> fixture(std::int64_t number) const;
  // When the openings run out they come again, turned or mirrored.
  GameTerms terms_of(std::int64_t round) const;

  // A short hash of everything but `games` and `shard`.
  std::string identity() const;
};

// The same on every machine.
std::string fingerprint(absl::string_view text);

}  // namespace dolmen::gomoku
