#pragma once

#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "protocol/gomoku/formats/input.h"

// One game a line: a pos string ("h8i9"), or offsets from the centre ("0,0, 1,1").
namespace dolmen::gomoku {

absl::Status read_move_lists(Input& input, Sink take);

// One move as a person types it: "h8", or "7,7" as in the protocol.
absl::StatusOr<Point> parse_move(absl::string_view text, BoardSize size, Origin origin);

// Writes points as the rows are labelled.
struct PointNames {
  BoardSize size;
  Origin origin = Origin::kTop;

  std::string operator()(Point point) const;
  std::string operator()(std::span<const Point> line, absl::string_view separator = " ") const;
};

std::string format_pos_string(const Record& record, Origin origin);
std::string format_offsets(const Record& record);

}  // namespace dolmen::gomoku
