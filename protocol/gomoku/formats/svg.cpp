#include "protocol/gomoku/formats/svg.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "protocol/text/encoding.h"

namespace dolmen::gomoku {
namespace {

constexpr int kStep = 36;
constexpr int kMargin = 48;
constexpr int kLabelDistance = 32;
constexpr int kCaptionHeight = 28;
constexpr int kStoneRadius = 16;

int pixels(int line) { return kMargin + (line * kStep); }

std::string text_at(int x, int y, absl::string_view text, absl::string_view attributes = "") {
  const std::string escaped =
      absl::StrReplaceAll(printable(text), {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}});
  return absl::StrFormat("<text x=\"%d\" y=\"%d\" dy=\"0.35em\"%s>%s</text>\n", x, y, attributes,
                         escaped);
}

bool ends_in_a_foul(const Record& record) {
  return record.outcome_on_the_board() == win_for(record.game.to_move());
}

std::string caption_of(const Record& record) {
  std::string caption(name_of(record.game.rule()));
  if (record.names != PerColour<std::string>()) {
    caption = absl::StrCat(record.names[Colour::kBlack], " (Black) - ",
                           record.names[Colour::kWhite], " (White), ", caption);
  }
  if (ends_in_a_foul(record)) {
    return absl::StrCat(caption, ": White wins, as move ", record.game.length(), " is forbidden");
  }
  if (record.outcome == Outcome::kUnknown) return caption;
  if (record.outcome == Outcome::kDraw) return caption + ": draw";
  return caption + (record.outcome == Outcome::kBlackWins ? ": Black wins" : ": White wins");
}

std::string grid(BoardSize size, Origin origin) {
  std::string path;
  std::string labels;
  for (int x = 0; x < size.width; ++x) {
    absl::StrAppendFormat(&path, "M%d %dV%d", pixels(x), pixels(0), pixels(size.height - 1));
    labels +=
        text_at(pixels(x), pixels(0) - kLabelDistance, std::string(1, static_cast<char>('a' + x)));
  }
  for (int y = 0; y < size.height; ++y) {
    absl::StrAppendFormat(&path, "M%d %dH%d", pixels(0), pixels(y), pixels(size.width - 1));
    labels +=
        text_at(pixels(0) - kLabelDistance, pixels(y), absl::StrCat(row_from(origin, y, size) + 1));
  }
  return absl::StrCat(R"(<path stroke="#4a3a20" d=")", path, "\"/>\n", labels);
}

// Set-up stones have no number.
std::string stone(Point point, Colour colour, absl::string_view number = "", bool is_last = false) {
  const bool is_black = colour == Colour::kBlack;
  const int x = pixels(point.x());
  const int y = pixels(point.y());
  return absl::StrFormat(
             "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"%s\" stroke=\"%s\" "
             "stroke-width=\"%d\"/>\n",
             x, y, kStoneRadius, is_black ? "#111" : "#fff", is_last ? "#d22" : "#111",
             is_last ? 3 : 1) +
         (number.empty() ? "" : text_at(x, y, number, is_black ? " fill=\"#fff\"" : ""));
}

// Four ticks, which leave the stone's number free.
std::string foul_mark(Point point) {
  return absl::StrFormat(
      R"(<path stroke="#d22" stroke-width="4" d="M%d %dm-20 -20l12 12m16 16l12 12m0 -40l-12 12m-16 16l-12 12"/>)"
      "\n",
      pixels(point.x()), pixels(point.y()));
}

// The root keeps light moves visible beside a heavy one.
std::string heat(MoveWeight point) {
  const int x = pixels(point.move.x());
  const int y = pixels(point.move.y());
  const std::string square =
      absl::StrFormat(R"(<rect x="%1$d" y="%2$d" width="%3$d" height="%3$d" )", x - (kStep / 2),
                      y - (kStep / 2), kStep);
  const auto percent = std::lround(100 * point.weight);
  std::string colour = absl::StrFormat("%sfill=\"#e0301e\" fill-opacity=\"%.2f\"/>\n", square,
                                       std::sqrt(point.weight));
  if (percent == 0) return colour;
  return absl::StrCat(square, "fill=\"#e8c88a\"/>\n", colour,
                      text_at(x, y, absl::StrCat(percent, "%"), " font-size=\"12\""));
}

}  // namespace

std::string format_svg(const Record& record, Origin origin, std::span<const MoveWeight> weights) {
  const Game& game = record.game;
  const int width = pixels(game.size().width - 1) + kMargin;
  const int board_height = pixels(game.size().height - 1) + kMargin;
  std::string svg = absl::StrFormat(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%1$d\" height=\"%2$d\" viewBox=\"0 0 %1$d "
      "%2$d\" "
      "font-family=\"sans-serif\" font-size=\"14\" text-anchor=\"middle\">\n"
      "<rect width=\"%1$d\" height=\"%2$d\" fill=\"#e8c88a\"/>\n",
      width, board_height + kCaptionHeight);
  svg += grid(game.size(), origin);
  for (const MoveWeight point : weights) svg += heat(point);
  const PerColour<std::vector<Point>> setup = game.setup();
  for (const Colour colour : kColours) {
    for (const Point point : setup[colour]) svg += stone(point, colour);
  }
  for (int i = 0; i < game.length(); ++i) {
    if (game.moves()[i] == kPass) continue;
    svg += stone(game.moves()[i], game.mover_of(i), absl::StrCat(i + 1), i + 1 == game.length());
  }
  if (ends_in_a_foul(record)) svg += foul_mark(game.last_move());
  // A long caption shrinks to fit, taking a character to be two thirds as wide as it is high.
  const std::string caption = caption_of(record);
  const int font_size = std::clamp(width * 3 / 2 / static_cast<int>(caption.size()), 1, 14);
  return svg +
         text_at(width / 2, board_height, caption, absl::StrCat(" font-size=\"", font_size, "\"")) +
         "</svg>\n";
}

}  // namespace dolmen::gomoku
