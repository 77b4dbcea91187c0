#pragma once

#include <span>
#include <string>

#include "eval/gomoku/evaluator.h"
#include "protocol/gomoku/formats/record.h"
#include "protocol/gomoku/notation.h"

namespace dolmen::gomoku {

// A diagram of the final position, with numbered stones, and any weights as a heat map.
std::string format_svg(const Record& record, Origin origin,
                       std::span<const MoveWeight> weights = {});

}  // namespace dolmen::gomoku
