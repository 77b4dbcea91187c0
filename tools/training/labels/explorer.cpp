#include "tools/training/labels/explorer.h"

namespace dolmen::gomoku {
namespace {

// A position that looks this lopsided teaches little, so only one in so many takes part.
constexpr Score kLopsided{450};
constexpr int kLopsidedOdds = 4;

}  // namespace

Line line_to(const Board& board) {
  Line line(board.ply());
  for (int i = 0; i < board.ply(); ++i) line[i] = board.previous_move(board.ply() - i);
  return line;
}

Explorer::Finding Explorer::explore(const Line& line, std::uint64_t nodes, std::size_t draws) {
  Finding finding;
  std::size_t seen = 0;
  // Reservoir sampling.
  const auto draw = [&](const Board& board, Score evaluation) {
    if (board.ply() < 2) return;
    if (evaluation.magnitude() > kLopsided && random_() % kLopsidedOdds != 0) return;
    const std::size_t place = seen < draws ? seen : random_() % (seen + 1);
    ++seen;
    if (place >= draws) return;
    finding.side_lines.resize(std::min(seen, draws));
    finding.side_lines[place] = line_to(board);
  };

  Position position(size_, rule_);
  for (const Point move : line) position.play(move);
  searcher_->forget();
  finding.result = searcher_->search(
      position, {.nodes = nodes, .purpose = Purpose::kProof, .on_evaluation = draw});
  for (Line& side_line : finding.side_lines) {
    side_line.insert(side_line.begin(), line.begin(), line.end());
  }
  return finding;
}

}  // namespace dolmen::gomoku
