#pragma once

#include "absl/status/statusor.h"
#include "protocol/gomoku/gomocup/command.h"
#include "protocol/io/block_reader.h"
#include "protocol/text/text.h"

namespace dolmen::gomoku {

// The analysis commands of Yixin-Board. One that is not offered takes its block or path with it.
absl::StatusOr<command::Command> parse_yixin_command(const SplitLine& line, BlockReader& reader);

}  // namespace dolmen::gomoku
