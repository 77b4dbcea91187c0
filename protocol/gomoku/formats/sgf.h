#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "protocol/gomoku/formats/record.h"

namespace dolmen::gomoku {

// Of the private properties that hold a `MatchTag`.
inline constexpr int kMatchFormatVersion = 1;

bool looks_like_sgf(absl::string_view text);
absl::StatusOr<std::vector<Record>> read_sgf(absl::string_view text, const ReadOptions& options);

// One line, with its end.
std::string format_sgf(const Record& record);

// For writers of trees: the opening bracket and the board; that and all else that a record says
// before its moves; and a point as a value, "[hh]".
std::string start_of_sgf(BoardSize size, Rule rule);
std::string format_sgf_header(const Record& record);
std::string format_sgf_point(Point point);

// The length of a last line that is the start of a game as `format_sgf` writes it, cut short.
std::size_t torn_tail_of(absl::string_view text);

}  // namespace dolmen::gomoku
