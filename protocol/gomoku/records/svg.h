#pragma once

#include <string>

#include "protocol/gomoku/records/record.h"

namespace dolmen::gomoku {

// A diagram of the final position, with numbered stones.
std::string format_svg(const Record& record, Origin origin);

}  // namespace dolmen::gomoku
