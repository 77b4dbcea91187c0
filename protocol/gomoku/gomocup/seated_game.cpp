#include "protocol/gomoku/gomocup/seated_game.h"

#include <algorithm>
#include <vector>

#include "protocol/gomoku/notation.h"

namespace dolmen::gomoku {
namespace {

using command::Owner;

absl::StatusOr<Point> empty_point_at(command::Coordinates at, const Position& position) {
  ASSIGN_OR_RETURN(const Point point, point_on_board(at.x, at.y, position.size()));
  if (position.at(point) == Cell::kEmpty) return point;
  return invalid("the point ", format_xy(point), " is occupied");
}

Colour colour_of(Owner owner, Colour engine) {
  return owner == Owner::kEngine ? engine : opposite(engine);
}

}  // namespace

SeatedGame::SeatedGame(BoardSize size, std::optional<Colour> engine)
    : game_(size), engine_(engine) {
  if (engine == Colour::kWhite) game_.play(kPass);
}

absl::StatusOr<SeatedGame> SeatedGame::from_stones(BoardSize size,
                                                   std::span<const command::Stone> stones,
                                                   Colour engine) {
  SeatedGame seated(size);
  Position position = seated.game_.position();
  position.set_to_move(engine);
  int line = 0;
  for (const auto [at, owner] : stones) {
    ++line;
    const absl::StatusOr<Point> point = empty_point_at(at, position);
    if (!point.ok()) return in_context(absl::StrCat("line ", line), point.status());
    position.set(*point,
                 owner == Owner::kNobody ? Cell::kWall : stone_of(colour_of(owner, engine)));
  }
  seated.game_ = Game(position);
  // YXBOARD calls the side to move "own" even when a person will move for it, so a TURN follows
  // the last stone, whoever's that is.
  if (!stones.empty() && stones.back().owner != Owner::kOpponent) seated.engine_ = engine;
  return seated;
}

absl::StatusOr<SeatedGame> SeatedGame::from_moves(BoardSize size,
                                                  std::span<const command::Coordinates> moves) {
  SeatedGame seated(size);
  Game& game = seated.game_;
  for (const command::Coordinates at : moves) {
    const absl::StatusOr<Point> point = empty_point_at(at, game.position());
    if (!point.ok()) return in_context(absl::StrCat("line ", game.length() + 1), point.status());
    game.play(*point);
  }
  return seated;
}

Position SeatedGame::position(Rule rule) const {
  Game game = game_;
  game.set_rule(rule);
  return game.position();
}

absl::Status SeatedGame::play(command::Coordinates at, Owner owner) {
  ASSIGN_OR_RETURN(const Point point, empty_point_at(at, game_.position()));
  if (!engine_) engine_ = owner == Owner::kEngine ? game_.to_move() : opposite(game_.to_move());
  if (colour_of(owner, *engine_) != game_.to_move()) game_.play(kPass);
  game_.play(point);
  return absl::OkStatus();
}

// Any stone may go, not only the last, so what remains becomes the set-up of a new game.
absl::Status SeatedGame::take_back(command::Coordinates at) {
  ASSIGN_OR_RETURN(const Point point, point_on_board(at.x, at.y, size()));
  Position position = game_.position();
  if (position.at(point) == Cell::kEmpty) {
    return invalid("the point ", format_xy(point), " is empty");
  }
  for (const Colour colour : kColours) {
    if (position.at(point) == stone_of(colour)) position.set_to_move(colour);
  }
  position.set(point, Cell::kEmpty);
  game_ = Game(position);
  return absl::OkStatus();
}

void SeatedGame::play_in_turn(std::span<const Point> stones, std::optional<Colour> engine) {
  for (const Point stone : stones) game_.play(stone);
  engine_ = engine;
}

Colour infer_engines_colour(std::span<const command::Stone> stones, bool is_continuous) {
  std::vector<Owner> owners;
  for (const command::Stone& stone : stones) {
    if (stone.owner != Owner::kNobody) owners.push_back(stone.owner);
  }
  if (is_continuous && owners.size() < stones.size()) {
    return Game().mover_of(static_cast<int>(stones.size()));
  }
  if (owners.empty()) return Colour::kBlack;

  // Stones that do not alternate may be in any order, so counts that a game can reach say more.
  if (std::ranges::adjacent_find(owners) != owners.end()) {
    const auto opponents_lead =
        std::ranges::count(owners, Owner::kOpponent) - std::ranges::count(owners, Owner::kEngine);
    if (opponents_lead == 0) return Colour::kBlack;
    if (opponents_lead == 1) return Colour::kWhite;
  }
  return owners.front() == Owner::kEngine ? Colour::kBlack : Colour::kWhite;
}

}  // namespace dolmen::gomoku
