#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "protocol/gomoku/formats/record.h"
#include "search/clock.h"
#include "tools/jobs/shard.h"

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

// One game of the schedule.
struct Fixture {
  // As in `MatchTag`.
  std::int64_t number = 0;
  // Into the entrants. The first plays Black or, in swap2, makes the offer.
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
  bool uses_swap2 = false;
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
  // Nothing if that game belongs to another shard, or would be one more than `games`.
  std::optional<Fixture> fixture(std::int64_t number) const;
  // When the openings run out they come again, turned or mirrored.
  std::vector<Point> opening_for(std::int64_t round) const;

  // A short hash of everything but `games` and `shard`.
  std::string identity() const;
};

// The same on every machine.
std::string fingerprint(absl::string_view text);

}  // namespace dolmen::gomoku
