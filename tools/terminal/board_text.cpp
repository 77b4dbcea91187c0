#include "tools/terminal/board_text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/gomoku/referee.h"
#include "tools/platform/this_process.h"

namespace dolmen::gomoku {
namespace {

// Of the 256 colours of a terminal. The board brings its own, to read well on any background.
constexpr int kWood = 179;
constexpr int kGrid = 94;
constexpr int kBlackInk = 16;
constexpr int kWhiteInk = 231;
constexpr int kRedInk = 160;
constexpr int kLastMove = 67;
constexpr int kWinningRow = 34;
constexpr std::array kHeat = {222, 215, 208, 202, 196};

// One point, three characters wide.
struct Square {
  std::string text = " . ";
  int ink = kGrid;
  int paper = kWood;
};

Square stone_square(Cell stone, bool is_last, bool is_winning) {
  const bool is_black = stone == Cell::kBlack;
  Square square = {is_black ? " X " : " O ", is_black ? kBlackInk : kWhiteInk};
  if (!is_last && !is_winning) return square;
  square.text.front() = is_last ? '(' : '[';
  square.text.back() = is_last ? ')' : ']';
  square.paper = is_winning ? kWinningRow : kLastMove;
  return square;
}

Square heat_square(double weight) {
  const auto percent = std::lround(100 * weight);
  if (percent == 0) return {};
  const auto level = static_cast<std::size_t>(std::sqrt(weight) * kHeat.size());
  return {absl::StrFormat("%2d ", std::min(percent, 99L)), kBlackInk,
          kHeat[std::min(level, kHeat.size() - 1)]};
}

std::string painted(const Square& square, Look look) {
  if (!look.has_colour) return square.text;
  return absl::StrFormat("\x1b[1;38;5;%d;48;5;%dm%s\x1b[0m", square.ink, square.paper, square.text);
}

std::vector<Square> squares_of(const Record& record, std::span<const MoveWeight> weights) {
  const Position position = record.game.position();
  const Point last = record.game.last_move();
  const std::vector<Point> row = winning_row(record.game);
  const bool shows_fouls = position.to_move() == Colour::kBlack && row.empty();

  std::vector<Square> squares;
  for (const Point point : record.game.size().points()) {
    const auto weight = std::ranges::find(weights, point, &MoveWeight::move);
    if (position.at(point) != Cell::kEmpty) {
      squares.push_back(
          stone_square(position.at(point), point == last, std::ranges::count(row, point) > 0));
    } else if (shows_fouls && referee::is_forbidden(position, point)) {
      squares.push_back({" ! ", kRedInk});
    } else {
      squares.push_back(heat_square(weight == weights.end() ? 0 : weight->weight));
    }
  }
  return squares;
}

}  // namespace

bool output_takes_colour() {
  // NOLINTBEGIN(concurrency-mt-unsafe): nothing sets a variable.
  const char* refusal = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  // NOLINTEND(concurrency-mt-unsafe)
  return (refusal == nullptr || *refusal == 0) &&
         (terminal == nullptr || absl::string_view(terminal) != "dumb") &&
         platform::standard_output_is_terminal();
}

std::string draw_board(const Record& record, Look look, std::span<const MoveWeight> weights) {
  const BoardSize size = record.game.size();
  std::string letters = "  ";
  for (int x = 0; x < size.width; ++x) absl::StrAppendFormat(&letters, "  %c", 'a' + x);
  const std::vector<Square> squares = squares_of(record, weights);
  auto square = squares.begin();
  std::string text = letters + "\n";
  for (int y = 0; y < size.height; ++y) {
    const int label = row_from(look.origin, y, size) + 1;
    absl::StrAppendFormat(&text, "%2d ", label);
    for (int x = 0; x < size.width; ++x) text += painted(*square++, look);
    absl::StrAppend(&text, " ", label, "\n");
  }
  return text + letters;
}

}  // namespace dolmen::gomoku
