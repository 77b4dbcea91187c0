#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "absl/status/statusor.h"
#include "protocol/gomoku/formats/labels.h"
#include "protocol/gomoku/formats/selfplay.h"

namespace dolmen::gomoku {

using TrainingGame = std::variant<SelfplayGame, LabelledGame>;

// The games of some files of self-play or of labels, ready to train on.
struct Corpus {
  Rule rule = Rule::kFreestyle;
  std::int64_t duplicates = 0;
  std::int64_t damaged_places = 0;
  std::vector<TrainingGame> training;
  // Every tenth game. Positions of one game are too much alike to test each other.
  std::vector<TrainingGame> held_out;

  std::int64_t games() const { return std::ssize(training) + std::ssize(held_out); }
};

// The order of files and games has no effect. Without `rule`, all games must be of one.
absl::StatusOr<Corpus> load_corpus(std::span<const std::string> files, std::optional<Rule> rule);

}  // namespace dolmen::gomoku
