#include "engine/gomoku/game.h"

#include <algorithm>
#include <cassert>

namespace dolmen::gomoku {

Game::Game(const Position& start)
    : size_(start.size()), rule_(start.rule()), first_mover_(start.to_move()) {
  for (const Point point : size_.points()) {
    if (start.at(point) != Cell::kEmpty) setup_.push_back({point, start.at(point)});
  }
  // As below, so that games which are written alike are equal.
  std::ranges::stable_sort(setup_, {}, &Stone::cell);
}

Game::Game(BoardSize size, Rule rule, const PerColour<std::vector<Point>>& setup,
           Colour first_mover)
    : size_(size), rule_(rule), first_mover_(first_mover) {
  for (const Colour colour : kColours) {
    for (const Point point : setup[colour]) setup_.push_back({point, stone_of(colour)});
  }
}

PerColour<std::vector<Point>> Game::setup() const {
  PerColour<std::vector<Point>> stones;
  for (const auto [point, cell] : setup_) {
    if (cell == Cell::kWall) continue;
    stones[cell == Cell::kBlack ? Colour::kBlack : Colour::kWhite].push_back(point);
  }
  return stones;
}

bool Game::is_plain() const {
  return !has_setup() && first_mover_ == Colour::kBlack && std::ranges::count(moves_, kPass) == 0;
}

bool Game::is_taken(Point point) const {
  return std::ranges::find(moves_, point) != moves_.end() ||
         std::ranges::find(setup_, point, &Stone::point) != setup_.end();
}

Position Game::position_after(int moves) const {
  Position position(size_, rule_);
  for (const auto [point, cell] : setup_) position.set(point, cell);
  position.set_to_move(first_mover_);
  for (const Point move : std::span(moves_).first(moves)) position.play(move);
  return position;
}

std::optional<Finish> Game::finish() const {
  using referee::Verdict;
  Position position = start();
  if (has_setup()) {
    if (const auto winner = referee::winner(position)) return Finish{0, Verdict::kWin, winner};
    if (position.empty_count() == 0) return Finish{0, Verdict::kDraw};
  }
  for (int i = 0; i < length(); position.play(moves_[i++])) {
    if (moves_[i] == kPass) continue;
    const Verdict verdict = referee::judge(position, moves_[i]);
    if (verdict == Verdict::kWin) return Finish{i + 1, verdict, mover_of(i)};
    if (verdict == Verdict::kForbidden) return Finish{i + 1, verdict, opposite(mover_of(i))};
    if (verdict == Verdict::kDraw) return Finish{i + 1, verdict};
  }
  return std::nullopt;
}

void Game::play(Point move) {
  assert(move == kPass || (size_.contains(move.x(), move.y()) && !is_taken(move)));
  moves_.push_back(move);
}

void Game::keep_moves(int count) { moves_.resize(std::min(count, length())); }

void Game::give_turn_to(Colour colour) {
  if (moves_.empty()) first_mover_ = colour;
  if (to_move() != colour) play(kPass);
}

Game Game::from_empty_board() const {
  Game game(size_, rule_, in_turn(setup(), first_mover_));
  game.moves_.insert(game.moves_.end(), moves_.begin(), moves_.end());
  return game;
}

std::vector<Point> in_turn(const PerColour<std::vector<Point>>& stones, Colour to_move) {
  std::vector<Point> moves;
  const auto rounds = std::max(stones[Colour::kBlack].size(), stones[Colour::kWhite].size());
  for (std::size_t round = 0; round < rounds; ++round) {
    for (const std::vector<Point>& own : stones.values) {
      moves.push_back(round < own.size() ? own[round] : kPass);
    }
  }
  if (to_move == Colour::kBlack) return moves;
  if (!moves.empty() && moves.back() == kPass) {
    moves.pop_back();
  } else {
    moves.push_back(kPass);
  }
  return moves;
}

}  // namespace dolmen::gomoku
