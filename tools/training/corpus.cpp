#include "tools/training/corpus.h"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>
#include <vector>

#include "protocol/gomoku/notation.h"
#include "protocol/io/files.h"
#include "protocol/text/text.h"

namespace dolmen::gomoku {
namespace {

constexpr int kHeldOutEvery = 10;

auto identity_of(const SelfplayGame& game) {
  const Recipe& recipe = game.recipe;
  return std::tuple(recipe.rule, recipe.size.width, recipe.size.height, recipe.nodes, recipe.seed,
                    recipe.weights_checksum, game.number);
}

}  // namespace

absl::StatusOr<Corpus> load_corpus(std::span<const std::string> files, std::optional<Rule> rule) {
  Corpus corpus;
  std::vector<SelfplayGame> games;
  for (const std::string& name : files) {
    const absl::StatusOr<std::string> bytes = read_file(name, kMaxSelfplayFileBytes);
    if (!bytes.ok()) return bytes.status();
    absl::StatusOr<SelfplayFile> file = decode_games(*bytes);
    if (!file.ok()) return in_context(name, file.status());
    corpus.damaged_places += file->damaged_places;
    std::ranges::move(file->games, std::back_inserter(games));
  }
  std::ranges::sort(games, {}, identity_of);
  const auto duplicates = std::ranges::unique(games, {}, identity_of);
  corpus.duplicates = std::ssize(duplicates);
  games.erase(duplicates.begin(), duplicates.end());
  if (games.empty()) return invalid("there are no games to train on");

  corpus.rule = rule.value_or(games.front().recipe.rule);
  if (!rule && games.back().recipe.rule != corpus.rule) {
    return invalid("the games mix ", name_of(corpus.rule), " and ",
                   name_of(games.back().recipe.rule), "; --rule says which the weights are for");
  }
  for (SelfplayGame& game : games) {
    (game.number % kHeldOutEvery == 0 ? corpus.held_out : corpus.training)
        .push_back(std::move(game));
  }
  return corpus;
}

}  // namespace dolmen::gomoku
