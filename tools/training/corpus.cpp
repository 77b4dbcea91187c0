#include "tools/training/corpus.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "engine/status.h"
#include "protocol/gomoku/notation.h"
#include "protocol/io/files.h"
#include "protocol/text/text.h"

namespace dolmen::gomoku {
namespace {

constexpr int kHeldOutEvery = 10;

struct GameIdentity {
  Rule rule = Rule::kFreestyle;
  int width = 0;
  int height = 0;
  // None for labelled games.
  std::uint32_t nodes = 0;
  std::uint32_t seed = 0;
  std::uint32_t weights_checksum = 0;
  std::uint32_t number = 0;

  friend auto operator<=>(const GameIdentity&, const GameIdentity&) = default;
};

GameIdentity identity_of(const TrainingGame& game) {
  if (const auto* labelled = std::get_if<LabelledGame>(&game)) {
    const auto [width, height] = labelled->size;
    return {labelled->rule, width, height, 0, labelled->source, 0, labelled->number};
  }
  const auto& played = std::get<SelfplayGame>(game);
  const auto& [rule, size, nodes, seed, weights_checksum] = played.recipe;
  return {rule, size.width, size.height, nodes, seed, weights_checksum, played.number};
}

// Returns the number of damaged places.
absl::StatusOr<int> add_games_of(const std::string& name, std::vector<TrainingGame>& games) {
  const auto add = [&](auto file) -> absl::StatusOr<int> {
    if (!file.ok()) return in_context(name, file.status());
    std::ranges::move(file->games, std::back_inserter(games));
    return file->damage.places;
  };
  ASSIGN_OR_RETURN(const std::string bytes, read_file(name, kMaxFramedFileBytes));
  return looks_like_labels(bytes) ? add(decode_labels(bytes)) : add(decode_games(bytes));
}

}  // namespace

absl::StatusOr<Corpus> load_corpus(std::span<const std::string> files, std::optional<Rule> rule) {
  Corpus corpus;
  std::vector<TrainingGame> games;
  for (const std::string& name : files) {
    ASSIGN_OR_RETURN(const int damaged_places, add_games_of(name, games));
    corpus.damaged_places += damaged_places;
  }
  std::ranges::sort(games, {}, identity_of);
  const auto duplicates = std::ranges::unique(games, {}, identity_of);
  corpus.duplicates = std::ssize(duplicates);
  games.erase(duplicates.begin(), duplicates.end());
  if (games.empty()) return invalid("there are no games to train on");

  corpus.rule = rule.value_or(identity_of(games.front()).rule);
  if (const Rule last = identity_of(games.back()).rule; !rule && last != corpus.rule) {
    return invalid("the games mix ", name_of(corpus.rule), " and ", name_of(last),
                   "; --rule says which the weights are for");
  }
  for (TrainingGame& game : games) {
    (identity_of(game).number % kHeldOutEvery == 0 ? corpus.held_out : corpus.training)
        .push_back(std::move(game));
  }
  return corpus;
}

}  // namespace dolmen::gomoku
