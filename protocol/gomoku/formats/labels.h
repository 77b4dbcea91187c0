#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "protocol/gomoku/formats/framing.h"

// The label file of docs/formats.md: positions, with what a search or the teacher thinks of
// them.
namespace dolmen::gomoku {

// A chance, in units of 1/65,535.
class Chance {
 public:
  constexpr Chance() = default;
  explicit constexpr Chance(std::uint16_t units) : units_(units) {}
  // From 0 to 1.
  static Chance nearest_to(float chance);

  constexpr std::uint16_t units() const { return units_; }
  constexpr float as_float() const { return static_cast<float>(units_) / kCertain; }

  friend constexpr bool operator==(Chance, Chance) = default;

 private:
  static constexpr float kCertain = 65'535;

  std::uint16_t units_ = 0;
};

struct LikelyMove {
  Point point;
  // That it is the best.
  Chance chance;

  friend bool operator==(const LikelyMove&, const LikelyMove&) = default;
};

struct Label {
  // The way here from the last label's position, or from the empty board.
  int taken_back = 0;
  std::vector<Point> played;

  // That the side to move wins, with a draw as half.
  Chance value;
  // The likeliest first.
  std::vector<LikelyMove> moves;

  friend bool operator==(const Label&, const Label&) = default;
};

// A game with its side lines.
struct LabelledGame {
  Rule rule = Rule::kFreestyle;
  BoardSize size;
  // The same for all the games of one run, and for no others.
  std::uint32_t source = 0;
  std::uint32_t number = 0;
  std::vector<Label> labels;

  friend bool operator==(const LabelledGame&, const LabelledGame&) = default;
};

// Keeps a game within what a record can hold.
class LabelledGameBuilder {
 public:
  // `game` must have no labels.
  explicit LabelledGameBuilder(LabelledGame game) : game_(std::move(game)) {}

  // Labels the position after `line`, unless that would not fit.
  void add(std::span<const Point> line, Chance value, std::vector<LikelyMove> moves);
  const LabelledGame& game() const { return game_; }

 private:
  LabelledGame game_;
  std::vector<Point> last_line_;
  std::size_t label_bytes_ = 0;
};

struct LabelFile {
  std::vector<LabelledGame> games;
  Damage damage;
};

// `game` must come from a builder or a file.
std::string encode_game(const LabelledGame& game);

bool looks_like_labels(std::string_view bytes);
// Every move, played or likely, lies on an empty point, and none is taken back that was not played.
absl::StatusOr<LabelFile> decode_labels(std::string_view bytes);

}  // namespace dolmen::gomoku
