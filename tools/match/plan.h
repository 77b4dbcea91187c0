#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/string_view.h"
#include "search/clock.h"
#include "tools/jobs/job.h"
#include "tools/match/entrant.h"
#include "tools/match/player.h"

// What a match is to be: its engines, its terms and its schedule.
namespace dolmen::gomoku {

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
  // After so many, the very same games are set again.
  std::int64_t distinct_rounds() const;

  // A short hash of everything but `games` and `shard`.
  std::string identity() const;
};

// The same on every machine.
std::string fingerprint(absl::string_view text);

}  // namespace dolmen::gomoku
