#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "engine/gomoku/game_tree.h"
#include "protocol/gomoku/formats/input.h"

// The one reader and writer of SGF. Games, matches, reviews and proofs all pass through a
// `GameTree`.
namespace dolmen::gomoku {

inline constexpr int kMaxNesting = 1000;
// Nodes and values, in one tree.
inline constexpr std::size_t kMaxTreeItems = 20'000'000;

// How every tree that Dolmen writes begins.
inline constexpr absl::string_view kSgfStart = "(;FF[4]GM[4]CA[UTF-8]";

bool looks_like_sgf(absl::string_view text);

// Skips any text around the trees, but refuses text that has none.
absl::Status read_sgf_trees(Input& input, absl::FunctionRef<absl::Status(GameTree)> take);

// Ends in a line break, and has no other unless there are variations or comments of several lines.
std::string format_sgf(const GameTree& tree);

// "hh", or nothing for a pass; and "B" or "W".
std::string format_sgf_point(Point point);
std::optional<Point> parse_sgf_point(absl::string_view text);
absl::string_view sgf_letter_of(Colour colour);
absl::StatusOr<Colour> parse_sgf_colour(absl::string_view text);

// AB, AW, AE and PL: the properties that change the position without a move.
bool is_setup(const GameTree::Property& property);
// The position of `game` with the node's set-up applied, as a game without moves.
absl::StatusOr<Game> after_setup(const Game& game, const GameTree::Node& node);

}  // namespace dolmen::gomoku
