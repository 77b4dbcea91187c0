#pragma once

#include <span>
#include <string>

#include "protocol/session/replies.h"
#include "search/gomoku/analysis/lines.h"

namespace dolmen::gomoku {

// What a GUI has asked to be told.
struct Audience {
  // Its pairs are row,column, and it counts rows from the bottom.
  bool is_yixin_board = false;
  bool wants_realtime = false;
  bool wants_info = false;
};

// Reports a search as it goes: marks for Yixin-Board's board, and lines for its log.
class Commentary {
 public:
  // `replies` must outlive this.
  Commentary(Replies& replies, Audience audience, BoardSize size)
      : replies_(&replies), audience_(audience), size_(size) {}

  // It refers to this object. Empty if nobody listens.
  AnalysisObserver observer() const;

  // The lines before a move. Several are numbered.
  void summarise(std::span<const SearchResult> lines) const;

 private:
  void on_depth(std::span<const SearchResult> lines) const;
  void report_line(std::span<const SearchResult> lines, int index) const;
  void mark(absl::string_view kind, Point point) const;
  std::string in_letters(std::span<const Point> line) const;

  Replies* replies_;
  Audience audience_;
  BoardSize size_;
};

}  // namespace dolmen::gomoku
