#include "protocol/gomoku/yixin/commentary.h"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "protocol/gomoku/notation.h"

namespace dolmen::gomoku {
namespace {

// More would drown the log. The marks on the board show all.
constexpr std::size_t kMostLinesLogged = 20;

std::string yixin_score(Score score) {
  return score.is_decided() ? format_score(score) : absl::StrCat(score.units());
}

}  // namespace

AnalysisObserver Commentary::observer() const {
  if (!audience_.wants_realtime && !audience_.wants_info) return {};
  return {.on_depth = [this](std::span<const SearchResult> lines) { on_depth(lines); },
          .on_move_begun = [this](Point move) { mark("POS", move); },
          .on_move_scored = [this](const SearchResult& line) { mark("DONE", line.move()); }};
}

void Commentary::summarise(std::span<const SearchResult> lines) const {
  for (std::size_t i = 0; i < std::min(lines.size(), kMostLinesLogged); ++i) {
    replies_->message(absl::StrCat(lines.size() > 1 ? absl::StrCat("line ", i + 1, " ") : "",
                                   format_search(lines[i], in_letters(lines[i].line))));
  }
}

void Commentary::on_depth(std::span<const SearchResult> lines) const {
  for (int i = 0; audience_.wants_info && i < std::ssize(lines); ++i) report_line(lines, i);
  if (!audience_.wants_realtime) return;
  replies_->message("REALTIME REFRESH");
  for (const SearchResult& line : lines) {
    if (line.score.is_loss()) mark("LOSE", line.move());
  }
  const SearchResult& best = lines.front();
  mark("BEST", best.move());
  replies_->message(absl::StrCat("REALTIME VAL ", best.score.units()));
  replies_->message(absl::StrCat("REALTIME PV ", in_letters(best.line)));
}

void Commentary::report_line(std::span<const SearchResult> lines, int index) const {
  const SearchResult& line = lines[index];
  const auto info = [&](absl::string_view key, const absl::AlphaNum& value) {
    replies_->line(absl::StrCat("INFO ", key, " ", value));
  };
  info("PV", index);
  info("NUMPV", lines.size());
  info("DEPTH", line.depth);
  info("EVAL", yixin_score(line.score));
  info("WINRATE", absl::StrFormat("%.4f", win_chance(line.score)));
  info("BESTLINE", format_xy(line.line));
  info("PV", "DONE");
}

void Commentary::mark(absl::string_view kind, Point point) const {
  if (!audience_.wants_realtime) return;
  replies_->message(absl::StrCat("REALTIME ", kind, " ", format_xy(point)));
}

// The engine takes the first number of a pair for x, and so holds Yixin's board transposed.
std::string Commentary::in_letters(std::span<const Point> line) const {
  if (!audience_.is_yixin_board) return format_pos(line, " ");
  std::vector<Point> shown;
  for (const Point move : line) shown.emplace_back(move.y(), size_.width - 1 - move.x());
  return format_pos(shown, " ");
}

}  // namespace dolmen::gomoku
