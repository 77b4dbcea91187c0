#include "tools/terminal/analysis_text.h"

#include <chrono>
#include <span>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "protocol/gomoku/notation.h"

namespace dolmen::gomoku {
namespace {

std::string format_lines(std::span<const SearchResult> lines, const PointNames& names) {
  std::string text;
  for (int rank = 0; const SearchResult& line : lines) {
    absl::StrAppendFormat(&text, "%3d. %-10s %6s  %s\n", ++rank, describe(line.score),
                          format_score(line.score), names(line.line));
  }
  return text;
}

std::string format_verdict(const SearchResult& asked, const SearchResult& best,
                           const PointNames& names) {
  std::string text = absl::StrCat("\n", names(asked.move()), ": ", describe(asked.score));
  const bool is_best = asked.move() == best.move() || asked.score >= best.score;
  if (is_best) {
    text += ". No move was found to be better.\n";
  } else {
    absl::StrAppend(&text, ", against ", describe(best.score), " for ", names(best.move()), ".\n");
  }
  if (asked.line.size() == 1) return text;
  const bool is_refuted = !is_best && asked.score < Score::draw();
  return absl::StrCat(text, is_refuted ? "It is refuted by " : "The best answer is ",
                      names(std::span(asked.line).subspan(1)), ".\n");
}

std::string remark_on(const ReviewedMove& move, const PointNames& names) {
  if (move.flaw() == Flaw::kNone) return "";
  return absl::StrCat(name_of(move.flaw()), "; better is ", names(move.best.line));
}

std::string statement_of(GameValue value, const Position& start) {
  const char* fate = KeyedArray<GameValue, const char*, 4>{"", "wins", "loses", "draws"}[value];
  return absl::StrCat(name_of(start.to_move()), ", to move, ", fate);
}

}  // namespace

std::string text_of_depth(const Analysis& analysis, Origin origin) {
  const SearchResult& best = analysis.lines.front();
  return absl::StrFormat("Depth %d, %.2f s, %d nodes\n%s", best.depth,
                         std::chrono::duration<double>(best.elapsed).count(), best.nodes,
                         format_lines(analysis.lines, {analysis.position.size(), origin}));
}

std::string text_of(const Analysis& analysis, Origin origin) {
  const PointNames names = {analysis.position.size(), origin};
  return "\nBest:\n" + format_lines(analysis.lines, names) +
         (analysis.asked ? format_verdict(*analysis.asked, analysis.lines.front(), names) : "");
}

std::string review_as_text(const Record& record, const Review& review, Origin origin) {
  const PointNames names = {record.game.size(), origin};
  std::string text =
      absl::StrCat(name_of(record.game.rule()), " ", format_size(names.size),
                   ". Chances are the mover's, and losses are in percentage points.\n\n"
                   "  #  side   move  chance      loss  best  chance\n");
  for (int number = 0; const ReviewedMove& move : review.moves) {
    const std::string line = absl::StrFormat(
        "%3d  %-5s  %-4s  %-10s  %4.0f  %-4s  %-10s  %s", ++number, name_of(move.mover),
        names(move.played.move()), describe(move.played.score), 100 * move.loss(),
        names(move.best.move()), describe(move.best.score), remark_on(move, names));
    absl::StrAppend(&text, absl::StripTrailingAsciiWhitespace(line), "\n");
  }
  return absl::StrCat(text, "\n", summary_of(record, review, Colour::kBlack), "\n",
                      summary_of(record, review, Colour::kWhite), "\n");
}

std::string text_of(const Solution& solution, Origin origin) {
  const std::string cost = absl::StrFormat(" (%d nodes, %.2f s).\n", solution.nodes,
                                           std::chrono::duration<double>(solution.elapsed).count());
  if (solution.expected == GameValue::kUnknown) return "unknown\nNothing was proved" + cost;
  if (!solution.proof) {
    return "unknown\nThe search found a result, but its proof was not finished" + cost;
  }
  const std::vector<Point> line = solution.main_line();
  return absl::StrCat(name_of(solution.value()), "\n",
                      statement_of(solution.value(), solution.start), line.empty() ? "" : ": ",
                      PointNames{solution.start.size(), origin}(line),
                      "\nMoves in the proof: ", solution.moves_in_proof(), cost);
}

std::string text_of(const ProofCheck& check) {
  return absl::StrCat("The proof holds: ", statement_of(check.claim, check.start), " (",
                      name_of(check.start.rule()), ", ", format_size(check.start.size()),
                      "). The referee checked ", check.moves_checked, " moves.\n");
}

}  // namespace dolmen::gomoku
