#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "engine/gomoku/colour.h"
#include "engine/gomoku/point.h"
#include "engine/gomoku/position.h"

// The rules, by counting stones. Slow, and written apart from the pattern tables on purpose: it
// is the judge of games and the oracle of the tests.
namespace dolmen::gomoku::referee {

// Whether a stone of `colour` on the empty `point` would win.
bool wins(const Position& position, Point point, Colour colour);

// The stones of a row by which it wins, or none.
std::vector<Point> winning_row(const Position& position, Point point, Colour colour);

// The owner of a winning row that is already on the board.
std::optional<Colour> winner(const Position& position);

using FewPoints = absl::InlinedVector<Point, 9>;

// The empty points at the ends of the four rows of `colour` through `point`. They are the only
// empty points that `wins` looks at.
FewPoints open_ends(const Position& position, Point point, Colour colour);

// Whether Black may not play the empty `point`. Always false outside renju.
bool is_forbidden(const Position& position, Point point);

enum class Verdict : std::uint8_t { kGameGoesOn, kWin, kDraw, kForbidden, kOccupied };

// What follows if the side to move plays `point`.
Verdict judge(const Position& position, Point point);

}  // namespace dolmen::gomoku::referee
