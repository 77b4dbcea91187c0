#include "search/gomoku/move_picker.h"

#include <algorithm>
#include <limits>

namespace dolmen::gomoku {
namespace {

constexpr int kPlaces = 1024;
static_assert(kPlaces >= kMaxPoints);
constexpr std::int32_t kTaken = std::numeric_limits<std::int32_t>::min();

}  // namespace

MovePicker::MovePicker(const Board& board, Advisers advisers, Buffer& buffer, Pressure pressure,
                       Point first_move)
    : board_(&board),
      advisers_(advisers),
      buffer_(&buffer),
      pressure_(pressure),
      first_move_(first_move) {}

Point MovePicker::next() {
  if (stage_ == Stage::kFirstMove) {
    stage_ = Stage::kGenerate;
    if (!first_move_.is_none() && board_->is_legal(first_move_) &&
        (pressure_ == Pressure::kNone || usual_moves().contains(first_move_))) {
      return first_move_;
    }
  }
  if (stage_ == Stage::kGenerate) {
    stage_ = Stage::kUsualMoves;
    load(usual_moves());
  }
  Point move = take_best();
  while (!move.is_none() && board_->is_forbidden(move, board_->to_move())) move = take_best();
  return move;
}

bool MovePicker::widen() {
  if (pressure_ != Pressure::kNone || stage_ != Stage::kUsualMoves) return false;
  stage_ = Stage::kRemoteMoves;
  PointSet remote = board_->empty_points();
  remote -= usual_moves();
  load(remote);
  return count_ > 0;
}

PointSet MovePicker::usual_moves() const {
  switch (pressure_) {
    case Pressure::kFour:
      return replies_to_four(*board_);
    case Pressure::kOpenThree:
      return replies_to_open_three(*board_);
    case Pressure::kNone:
      break;
  }
  return nearby_moves(*board_);
}

void MovePicker::load(PointSet moves) {
  if (!first_move_.is_none()) moves.erase(first_move_);
  int count = 0;
  for (const Point move : moves) {
    const int priority =
        advisers_.evaluator->priority(*board_, move) + advisers_.history->bonus(*board_, move);
    buffer_->keys[count] = (priority * kPlaces) + count;
    buffer_->moves[count] = move;
    ++count;
  }
  count_ = count;
}

// A scan for the maximum compiles to vector code, and beats sorting moves that are never tried.
Point MovePicker::take_best() {
  std::int32_t best = kTaken;
  for (int i = 0; i < count_; ++i) best = std::max(best, buffer_->keys[i]);
  if (best == kTaken) return {};
  const int place = best & (kPlaces - 1);
  buffer_->keys[place] = kTaken;
  return buffer_->moves[place];
}

}  // namespace dolmen::gomoku
