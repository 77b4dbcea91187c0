#pragma once

#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "protocol/gomoku/formats/input.h"

// One game a line: a pos string ("h8i9"), or offsets from the centre ("0,0, 1,1").
namespace dolmen::gomoku {

// Numbers are offsets, with a warning where they look more like the protocol's points.
absl::Status read_move_lists(Input& input, Sink take);
absl::Status read_offsets(Input& input, Sink take);
// Numbers count from the top left, as in the protocol.
absl::Status read_xy(Input& input, Sink take);

// Such as "1. h8 i9 2. pass j10 1-0".
absl::Status add_pos_moves(absl::string_view text, Origin origin, Record& record);
// "1-0" is a win for Black.
std::optional<Outcome> parse_result(absl::string_view text);

std::string format_pos_string(const Record& record, Origin origin);
std::string format_offsets(const Record& record);

}  // namespace dolmen::gomoku
