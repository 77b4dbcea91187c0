#include "tools/match/rate.h"

#include <map>
#include <set>
#include <utility>

#include "protocol/gomoku/formats/load.h"
#include "protocol/gomoku/formats/sgf/games.h"
#include "protocol/io/files.h"
#include "protocol/text/text.h"
#include "tools/match/plan.h"

namespace dolmen::gomoku {
namespace {

bool can_be_rated(const Record& record) {
  const auto& [black, white] = record.names.values;
  return record.outcome != Outcome::kUnknown && !black.empty() && !white.empty() && black != white;
}

// Only all that a record says can tell it from another: a match that is run again has the same
// numbers for other games.
absl::StatusOr<std::vector<Record>> read_distinct_games(const std::vector<std::string>& files,
                                                        const ReadOptions& options,
                                                        MergedGames& merged) {
  std::vector<Record> games;
  absl::flat_hash_set<std::string> seen;
  for (const std::string& file : files) {
    ASSIGN_OR_RETURN(std::string text, read_file(file, kMaxRecordFileBytes));
    const std::size_t torn = torn_tail_of(text);
    if (torn > 0) ++merged.torn;
    text.resize(text.size() - torn);
    ASSIGN_OR_RETURN(std::vector<Record> records, read_records(text, file, options));
    for (Record& record : records) {
      if (!can_be_rated(record)) {
        ++merged.unrated;
      } else if (seen.insert(fingerprint(format_sgf(record))).second) {
        games.push_back(std::move(record));
      } else {
        ++merged.duplicates;
      }
    }
  }
  return games;
}

// Adds the build to each name that stands for several, and returns those names.
std::vector<std::string> tell_builds_apart(std::vector<Record>& games) {
  constexpr std::size_t kDigitsShown = 8;
  const auto for_each_build = [&](auto visit) {
    for (Record& game : games) {
      for (const Colour colour : kColours) {
        if (!game.tag || game.tag->builds[colour].empty()) continue;
        visit(game.names[colour], game.tag->builds[colour]);
      }
    }
  };
  std::map<std::string, std::set<std::string>> builds;
  for_each_build(
      [&](const std::string& name, const std::string& build) { builds[name].insert(build); });
  std::erase_if(builds, [](const auto& entry) { return entry.second.size() == 1; });
  for_each_build([&](std::string& name, const std::string& build) {
    if (builds.contains(name)) absl::StrAppend(&name, " [", build.substr(0, kDigitsShown), "]");
  });

  std::vector<std::string> names;
  names.reserve(builds.size());
  for (const auto& [name, its_builds] : builds) names.push_back(name);
  return names;
}

}  // namespace

absl::StatusOr<MergedGames> merge_games(const std::vector<std::string>& files,
                                        const ReadOptions& options, KnownBy known_by) {
  MergedGames merged;
  ASSIGN_OR_RETURN(std::vector<Record> games, read_distinct_games(files, options, merged));
  if (games.empty()) return invalid("no game has a result and two different names");
  if (known_by == KnownBy::kBuild) merged.shared_names = tell_builds_apart(games);
  for (const Record& game : games) {
    // The match's first engine leads, whichever of its games comes first.
    if (game.tag && game.tag->number % 2 == 0) merged.standings.enter(game.names[Colour::kWhite]);
    merged.standings.add(game);
  }
  if (merged.standings.engines().size() > kMaxRatedPlayers) {
    return invalid("too many players; the limit is ", kMaxRatedPlayers);
  }
  return merged;
}

}  // namespace dolmen::gomoku
