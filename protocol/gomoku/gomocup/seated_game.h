#pragma once

#include <optional>
#include <span>

#include "engine/gomoku/game.h"
#include "protocol/gomoku/gomocup/command.h"

namespace dolmen::gomoku {

// A game, and the colour that the engine holds in it. Managers speak only of "own" and "the
// opponent's", so a stone gets its colour here, once, when it is placed.
class SeatedGame {
 public:
  // An empty board. An `engine` that is named is to move, and otherwise Black is.
  explicit SeatedGame(BoardSize size, std::optional<Colour> engine = {});

  // The stones of a BOARD block, with the engine to move.
  static absl::StatusOr<SeatedGame> from_stones(BoardSize size,
                                                std::span<const command::Stone> stones,
                                                Colour engine);
  // Stones played in turn, Black first.
  static absl::StatusOr<SeatedGame> from_moves(BoardSize size,
                                               std::span<const command::Coordinates> moves);

  BoardSize size() const { return game_.size(); }
  int stone_count() const { return size().area() - game_.position().empty_count(); }
  Position position(Rule rule) const;

  // If it is not the owner's turn, the other side passes. Neither changes anything if it fails.
  absl::Status play(command::Coordinates at, command::Owner owner);
  // The stone's colour is then to move.
  absl::Status take_back(command::Coordinates at);

  // Plays empty points in turn, after which the engine holds the colour `engine`.
  void play_in_turn(std::span<const Point> stones, std::optional<Colour> engine);

 private:
  Game game_;
  // Without one the seats are open: whoever moves next takes the colour whose turn it is.
  std::optional<Colour> engine_;
};

// The engine's colour, as far as a BOARD block shows it. In the continuous game, dead stones were
// once moves.
Colour infer_engines_colour(std::span<const command::Stone> stones, bool is_continuous);

}  // namespace dolmen::gomoku
