#include "tools/match/plan.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/bytes.h"
#include "engine/gomoku/symmetry.h"
#include "protocol/gomoku/notation.h"

namespace dolmen::gomoku {

std::vector<std::pair<int, int>> MatchPlan::encounters() const {
  std::vector<std::pair<int, int>> pairs;
  const auto count = static_cast<int>(entrants.size());
  for (int first = 0; first < (is_gauntlet ? 1 : count); ++first) {
    for (int second = first + 1; second < count; ++second) pairs.emplace_back(first, second);
  }
  return pairs;
}

std::int64_t MatchPlan::last_number() const {
  return (games + (games % 2)) * std::ssize(encounters());
}

// Every encounter plays a round's opening before the next round begins.
std::optional<Fixture> MatchPlan::fixture(std::int64_t number) const {
  const std::vector<std::pair<int, int>> all = encounters();
  const std::int64_t pair = (number - 1) / 2;
  const std::int64_t leg = (number - 1) % 2;
  const std::int64_t round = pair / std::ssize(all);
  const std::int64_t encounter = pair % std::ssize(all);
  if ((2 * round) + leg >= games || !shard.holds(round + encounter + 1)) return std::nullopt;
  const auto [first, second] = all[encounter];
  return Fixture{leg == 0 ? std::pair(first, second) : std::pair(second, first), round};
}

GameTerms MatchPlan::terms_of(std::int64_t round) const {
  std::vector<Point> moves;
  if (!openings.empty()) {
    const auto symmetry = static_cast<int>(round / std::ssize(openings) % symmetry_count(size));
    moves = transformed(openings[round % std::ssize(openings)].game.moves(), size, symmetry);
  }
  const int most = draw_after.value_or(size.area());
  return {Game(size, rule, moves), opening_rule,
          [most](const Game& game) { return game.length() >= most; }};
}

std::int64_t MatchPlan::distinct_rounds() const {
  return std::max<std::int64_t>(std::ssize(openings) * symmetry_count(size), 1);
}

// Stored games are resumed by this, so what goes into it is part of the format.
std::string MatchPlan::identity() const {
  std::string text = absl::StrFormat("%d %s %d %d %s %d %d", is_gauntlet, format_size(size),
                                     code_of(rule), static_cast<int>(opening_rule),
                                     openings_identity, draw_after.value_or(0), grace.count());
  if (!is_five_in_a_row(rule)) absl::StrAppend(&text, " connect ", row_length_of(rule));
  if (max_memory) absl::StrAppend(&text, " memory ", *max_memory);
  if (freezes) text += " frozen";
  for (const Entrant& entrant : entrants) {
    const EngineLimits& limits = entrant.limits;
    absl::StrAppendFormat(
        &text, "\n%s\n%s\n%d %d %d %d\n%s", entrant.name, absl::StrJoin(entrant.command, "\t"),
        limits.turn_time.value_or(Duration(-1)).count(),
        limits.match_time.value_or(Duration(-1)).count(), limits.nodes.value_or(-1),
        limits.depth.value_or(-1), absl::StrJoin(entrant.options, "\t"));
    if (limits.increment) absl::StrAppend(&text, "\nincrement ", limits.increment->count());
    if (limits.start_time) absl::StrAppend(&text, "\nstart ", limits.start_time->count());
  }
  return fingerprint(text);
}

std::string fingerprint(absl::string_view text) {
  return absl::StrFormat("%016x", fnv1a<std::uint64_t>({text.data(), text.size()}));
}

}  // namespace dolmen::gomoku
