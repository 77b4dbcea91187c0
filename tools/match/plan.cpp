#include "tools/match/plan.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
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
  if ((2 * round) + leg >= games || (round + encounter + 1) % shard.count != shard.index) {
    return std::nullopt;
  }
  const auto [first, second] = all[encounter];
  return Fixture{number, leg == 0 ? std::pair(first, second) : std::pair(second, first), round};
}

std::vector<Point> MatchPlan::opening_for(std::int64_t round) const {
  const std::int64_t pass = round / std::ssize(openings);
  return transformed(openings[round % std::ssize(openings)].game.moves(), size,
                     static_cast<int>(pass % symmetry_count(size)));
}

// Stored games are resumed by this, so what goes into it is part of the format.
std::string MatchPlan::identity() const {
  std::string text =
      absl::StrFormat("%d %s %d %d %s %d %d", is_gauntlet, format_size(size), code_of(rule),
                      uses_swap2, openings_identity, draw_after.value_or(0), grace.count());
  if (!is_five_in_a_row(rule)) absl::StrAppend(&text, " connect ", row_length_of(rule));
  if (max_memory) absl::StrAppend(&text, " memory ", *max_memory);
  if (freezes) text += " frozen";
  for (const auto& [name, command, limits, options] : entrants) {
    absl::StrAppendFormat(&text, "\n%s\n%s\n%d %d %d %d\n%s", name, absl::StrJoin(command, "\t"),
                          limits.turn_time.value_or(Duration(-1)).count(),
                          limits.match_time.value_or(Duration(-1)).count(),
                          limits.nodes.value_or(-1), limits.depth.value_or(-1),
                          absl::StrJoin(options, "\t"));
  }
  return fingerprint(text);
}

// FNV-1a.
std::string fingerprint(absl::string_view text) {
  std::uint64_t hash = 0xcbf2'9ce4'8422'2325;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100'0000'01b3;
  return absl::StrCat(absl::Hex(hash, absl::kZeroPad16));
}

}  // namespace dolmen::gomoku
