#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/gomoku/game.h"
#include "eval/gomoku/score.h"
#include "protocol/gomoku/formats/framing.h"
#include "protocol/io/file_name.h"

// The self-play file of docs/formats.md.
namespace dolmen::gomoku {

// With a game's number, all that decides how one build of Dolmen plays it.
struct Recipe {
  Rule rule = Rule::kFreestyle;
  BoardSize size;
  std::uint32_t nodes = 0;
  std::uint32_t seed = 0;
  std::uint32_t weights_checksum = 0;

  friend bool operator==(const Recipe&, const Recipe&) = default;
};

struct ScoredMove {
  Point point;
  // For the side that made the move.
  Score score;

  friend bool operator==(const ScoredMove&, const ScoredMove&) = default;
};

struct SelfplayGame {
  Recipe recipe;
  std::uint32_t number = 0;
  std::vector<Point> opening;
  std::vector<ScoredMove> moves;
  std::optional<Colour> winner;

  // The opening and the moves.
  Game as_game() const;

  friend bool operator==(const SelfplayGame&, const SelfplayGame&) = default;
};

struct SelfplayFile {
  std::vector<SelfplayGame> games;
  Damage damage;
};

std::string encode_game(const SelfplayGame& game);

// The moves of a game lie on its board, each on an empty point.
absl::StatusOr<SelfplayFile> decode_games(std::string_view bytes);
absl::StatusOr<SelfplayFile> load_selfplay_file(const FileName& path);

}  // namespace dolmen::gomoku
