#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "tools/jobs/job.h"
#include "tools/tuning/spsa.h"

// The tuning files of docs/formats.md: a header, and then a line for each pair of games.
namespace dolmen::gomoku {

inline constexpr std::size_t kMaxJournalBytes = std::size_t{256} << 20;

// All that one run has done. The values follow from it.
struct Journal {
  // A hash of the engine, its limits, the openings and the seed.
  std::string conditions;
  double rate = 0;
  Shard shard;
  std::vector<TunedParameter> parameters;
  // In the order in which they were learned.
  std::vector<Trial> trials;

  Spsa at_start() const { return {parameters, rate}; }
  // But for the shard and the trials.
  bool is_like(const Journal& other) const {
    return conditions == other.conditions && rate == other.rate && parameters == other.parameters;
  }
};

// Each is one line, with its end.
std::string format_header(const Journal& journal);
std::string format_trial(const Trial& trial);

struct JournalText {
  Journal journal;
  // The length of a last line that was cut short.
  std::size_t torn_tail = 0;
};

absl::StatusOr<JournalText> parse_journal(absl::string_view text);

// The files must hold different shards of one tuning.
absl::StatusOr<std::vector<Journal>> load_shards(std::span<const std::string> files);

}  // namespace dolmen::gomoku
