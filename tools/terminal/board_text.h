#pragma once

#include <span>
#include <string>

#include "protocol/gomoku/reports/reports.h"

namespace dolmen::gomoku {

struct Look {
  Origin origin = Origin::kTop;
  bool has_colour = false;
};

// Whether standard output is a terminal whose user has not turned colour off.
bool output_takes_colour();

// The final position as lines of text. X is Black and O is White. The last move is in round
// brackets, a winning row in square ones, and a point that Black may not play now is "!". Any
// weights are shown in percent.
std::string draw_board(const Record& record, Look look, std::span<const MoveWeight> weights = {});

}  // namespace dolmen::gomoku
