#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "engine/gomoku/point.h"
#include "engine/gomoku/rule.h"
#include "eval/gomoku/score.h"
#include "search/gomoku/core/search_result.h"

// How points, sizes, rules and scores are written.
namespace dolmen::gomoku {

// Where row 1 of pos notation is.
enum class Origin : std::uint8_t { kTop, kBottom };

// Counts a row from the other side if the origin is at the bottom. It is its own inverse.
constexpr int row_from(Origin origin, int row, BoardSize size) {
  return origin == Origin::kTop ? row : size.height - 1 - row;
}

absl::StatusOr<Origin> parse_origin(absl::string_view name);

// "7,8": column and row, counted from 0 at the top left.
std::string format_xy(Point point);
std::string format_xy(std::span<const Point> points);
// "h9": the same point in pos notation.
std::string format_pos(Point point);
std::string format_pos(std::span<const Point> points, absl::string_view separator);
std::string format_size(BoardSize size);
// "15" or "7x6".
absl::StatusOr<BoardSize> parse_size(absl::string_view text);
absl::StatusOr<BoardSize> supported_size(int width, int height);

inline constexpr absl::string_view kPassName = "pass";

// One move as a person types it: "h8", "7,7" as in the protocol, or "pass".
absl::StatusOr<Point> parse_move(absl::string_view text, BoardSize size, Origin origin);

// Writes points as the rows are labelled.
struct PointNames {
  BoardSize size;
  Origin origin = Origin::kTop;

  std::string operator()(Point point) const;
  std::string operator()(std::span<const Point> line, absl::string_view separator = " ") const;
};

// "+35", "-120", or a proved result with its distance in plies: "+M21", "-M4".
std::string format_score(Score score);

// "depth 17-32 eval +M21 nodes 478000 nps 478000 time 1000 pv h8 i9".
std::string format_search(const SearchResult& result);
std::string format_search(const SearchResult& result, absl::string_view line);
std::uint64_t nodes_per_second(std::uint64_t nodes, Duration elapsed);

absl::string_view name_of(Colour colour);
absl::StatusOr<Colour> parse_colour(absl::string_view name);
absl::string_view name_of(Rule rule);
// Added to a code, it asks for the continuous game: play goes on after a five, whose stones die.
inline constexpr int kContinuousBit = 2;
absl::StatusOr<Rule> rule_from_code(std::int64_t code);
// By name or by code.
absl::StatusOr<Rule> parse_rule(absl::string_view text);
// The same, or a name that also tells the length, such as "four-in-a-row".
absl::StatusOr<Rule> parse_recorded_rule(absl::string_view text);

absl::StatusOr<int> parse_row_length(absl::string_view text);
// Only freestyle has other lengths than five.
absl::StatusOr<Rule> with_row_length(Rule rule, int length);
// Refuses a board on which nobody could win.
absl::Status check_room(BoardSize size, int row_length);

absl::StatusOr<Point> point_on_board(int x, int y, BoardSize size);

}  // namespace dolmen::gomoku
