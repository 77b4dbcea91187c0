#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "protocol/gomoku/records/record.h"

// One game a line: a pos string ("h8i9"), or offsets from the centre ("0,0, 1,1").
namespace dolmen::gomoku {

absl::StatusOr<std::vector<Record>> read_move_lists(absl::string_view text,
                                                    const ReadOptions& options);

std::string format_pos_string(const Record& record, Origin origin);
std::string format_offsets(const Record& record);

}  // namespace dolmen::gomoku
