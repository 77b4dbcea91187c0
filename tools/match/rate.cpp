#include "tools/match/rate.h"

#include <set>

#include "protocol/gomoku/formats/load.h"
#include "protocol/gomoku/formats/sgf/games.h"
#include "protocol/io/files.h"
#include "protocol/text/text.h"
#include "tools/match/plan.h"

namespace dolmen::gomoku {
namespace {

// The cross-table has a cell for each two.
constexpr std::size_t kMaxEngines = 200;

bool can_be_rated(const Record& record) {
  const auto& [black, white] = record.names.values;
  return record.outcome != Outcome::kUnknown && !black.empty() && !white.empty() && black != white;
}

// Outside a match, only all that a record says can tell it from another.
std::string identity_of(const Record& record) {
  if (record.tag) return absl::StrCat(record.tag->match, " ", record.tag->number);
  return fingerprint(format_sgf(record));
}

}  // namespace

absl::StatusOr<MergedGames> merge_games(const std::vector<std::string>& files,
                                        const ReadOptions& options) {
  MergedGames merged;
  std::set<std::string> seen;
  for (const std::string& file : files) {
    ASSIGN_OR_RETURN(std::string text, read_file(file, kMaxRecordFileBytes));
    const std::size_t torn = torn_tail_of(text);
    if (torn > 0) ++merged.torn;
    text.resize(text.size() - torn);
    ASSIGN_OR_RETURN(const std::vector<Record> records, read_records(text, file, options));

    for (const Record& record : records) {
      if (!can_be_rated(record)) {
        ++merged.unrated;
      } else if (!seen.insert(identity_of(record)).second) {
        ++merged.duplicates;
      } else {
        // The match's first engine leads, whichever of its games comes first.
        if (record.tag && record.tag->number % 2 == 0) {
          merged.standings.enter(record.names[Colour::kWhite]);
        }
        merged.standings.add(record);
      }
      if (merged.standings.engines().size() > kMaxEngines) {
        return invalid(file, ": too many engines; the limit is ", kMaxEngines);
      }
    }
  }
  if (merged.standings.games() == 0) return invalid("no game has a result and two different names");
  return merged;
}

}  // namespace dolmen::gomoku
