#pragma once

#include "engine/gomoku/lines.h"
#include "engine/gomoku/point.h"
#include "engine/gomoku/shape_table.h"

namespace dolmen::gomoku {

// Whether renju forbids Black the empty `point`, to any depth of recursion. `table` must be
// renju's. Trial stones go on `lines` and are gone on return.
bool is_renju_foul(Lines& lines, const ShapeTable& table, Point point);

}  // namespace dolmen::gomoku
