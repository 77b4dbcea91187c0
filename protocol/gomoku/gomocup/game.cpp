#include "protocol/gomoku/gomocup/game.h"

#include <algorithm>
#include <cstddef>

#include "absl/strings/str_cat.h"
#include "protocol/gomoku/notation.h"
#include "protocol/text/text.h"

namespace dolmen::gomoku {
namespace {

using command::Owner;

Owner other(Owner owner) {
  if (owner == Owner::kNobody) return owner;
  return owner == Owner::kEngine ? Owner::kOpponent : Owner::kEngine;
}

}  // namespace

absl::StatusOr<Stones> Stones::from_stones(BoardSize size, std::span<const command::Stone> stones) {
  Stones game(size);
  for (std::size_t i = 0; i < stones.size(); ++i) {
    const absl::Status status = game.place(stones[i].at, stones[i].owner);
    if (!status.ok()) return in_context(absl::StrCat("line ", i + 1), status);
  }
  game.side_to_move_ = Owner::kEngine;
  return game;
}

absl::StatusOr<Stones> Stones::from_moves(BoardSize size,
                                          std::span<const command::Coordinates> moves) {
  std::vector<command::Stone> stones;
  Owner owner = moves.size() % 2 == 0 ? Owner::kEngine : Owner::kOpponent;
  for (const command::Coordinates at : moves) {
    stones.push_back({at, owner});
    owner = other(owner);
  }
  return from_stones(size, stones);
}

absl::Status Stones::place(command::Coordinates at, Owner owner) {
  const absl::StatusOr<Point> point = point_on_board(at.x, at.y, size_);
  if (!point.ok()) return point.status();
  if (std::ranges::find(stones_, *point, &Stone::point) != stones_.end()) {
    return absl::FailedPreconditionError(
        absl::StrCat("the point ", format_xy(*point), " is occupied"));
  }
  place(*point, owner);
  return absl::OkStatus();
}

absl::Status Stones::take_back(command::Coordinates at) {
  const absl::StatusOr<Point> point = point_on_board(at.x, at.y, size_);
  if (!point.ok()) return point.status();
  const auto stone = std::ranges::find(stones_, *point, &Stone::point);
  if (stone == stones_.end()) {
    return absl::FailedPreconditionError(
        absl::StrCat("the point ", format_xy(*point), " is empty"));
  }
  if (stone->owner != Owner::kNobody) side_to_move_ = stone->owner;
  stones_.erase(stone);
  return absl::OkStatus();
}

void Stones::place(Point point, Owner owner) {
  stones_.push_back({point, owner});
  if (owner != Owner::kNobody) side_to_move_ = other(owner);
}

void Stones::exchange_sides() {
  for (Stone& stone : stones_) stone.owner = other(stone.owner);
  side_to_move_ = other(side_to_move_);
}

void Stones::make_last_stone_the_engines() {
  if (stones_.empty() || stones_.back().owner != Owner::kOpponent) return;
  exchange_sides();
  side_to_move_ = Owner::kOpponent;
}

// Counts that a game can reach decide, whatever the order of the stones. Otherwise the first
// stone is Black's.
Owner Stones::owner_of_black(Owner to_move, bool is_continuous) const {
  const auto count = [&](Owner owner) { return std::ranges::count(stones_, owner, &Stone::owner); };
  if (is_continuous && count(Owner::kNobody) > 0) {
    return stones_.size() % 2 == 0 ? to_move : other(to_move);
  }
  const auto lead_of_waiter = count(other(to_move)) - count(to_move);
  if (lead_of_waiter == 0) return to_move;
  if (lead_of_waiter == 1) return other(to_move);
  return std::ranges::find_if(stones_, [](Stone s) { return s.owner != Owner::kNobody; })->owner;
}

Position Stones::position(Rule rule, Owner to_move, bool is_continuous) const {
  const Owner black = owner_of_black(to_move, is_continuous);
  const auto colour_of = [&](Owner owner) {
    return owner == black ? Colour::kBlack : Colour::kWhite;
  };
  Position position(size_, rule);
  for (const auto [point, owner] : stones_) {
    position.set(point, owner == Owner::kNobody ? Cell::kWall : stone_of(colour_of(owner)));
  }
  position.set_to_move(colour_of(to_move));
  return position;
}

}  // namespace dolmen::gomoku
