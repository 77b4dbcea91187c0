#include "tools/terminal/analyze.h"

#include <chrono>
#include <cstddef>
#include <span>
#include <vector>

#include "absl/strings/str_format.h"
#include "engine/gomoku/referee.h"
#include "protocol/gomoku/reports/json_fields.h"
#include "protocol/text/text.h"
#include "search/gomoku/analysis/lines.h"

namespace dolmen::gomoku {
namespace {

constexpr Duration kUsualAnalysisTime = std::chrono::seconds(3);

absl::StatusOr<Point> legal_move(const std::string& text, const Position& position, Origin origin) {
  absl::StatusOr<Point> move = parse_move(text, position.size(), origin);
  if (!move.ok()) return move;
  const referee::Verdict verdict = referee::judge(position, *move);
  if (verdict == referee::Verdict::kOccupied) return invalid(in_quotes(text), " is occupied");
  if (verdict == referee::Verdict::kForbidden) return invalid(in_quotes(text), " is forbidden");
  return move;
}

std::string format_lines(std::span<const SearchResult> lines, const PointNames& names) {
  std::string text;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    absl::StrAppendFormat(&text, "%3d. %-10s %6s  %s\n", i + 1, describe(lines[i].score),
                          format_score(lines[i].score), names(lines[i].line));
  }
  return text;
}

std::string format_depth(std::span<const SearchResult> lines, const PointNames& names) {
  const SearchResult& best = lines.front();
  return absl::StrFormat("Depth %d, %.2f s, %d nodes\n%s", best.depth,
                         std::chrono::duration<double>(best.elapsed).count(), best.nodes,
                         format_lines(lines, names));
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
  const bool is_refuted = !is_best && (asked.score.is_loss() || asked.score < Score::draw());
  return absl::StrCat(text, is_refuted ? "It is refuted by " : "The best answer is ",
                      names(std::span(asked.line).subspan(1)), ".\n");
}

struct Analysis {
  std::vector<SearchResult> lines;
  std::optional<SearchResult> asked;
  std::vector<MoveWeight> weights;
};

Json report_of(const Analysis& analysis, const Position& position, const PointNames& names) {
  Json report = json_of(position);
  const SearchResult& best = analysis.lines.front();
  report["depth"] = best.depth;
  add_cost(best.nodes, best.elapsed, report);
  for (const SearchResult& line : analysis.lines) report["lines"].push_back(json_of(line, names));
  if (const std::optional<SearchResult>& asked = analysis.asked) {
    report["move"] = json_of(asked.value(), names);
    report["move"]["refutation"] = json_of(std::span(asked->line).subspan(1), names);
  }
  for (const auto [move, weight] : analysis.weights) {
    report["heatmap"].push_back({{"move", names(move)}, {"weight", to_four_places(weight)}});
  }
  return report;
}

}  // namespace

absl::Status analyze(const Record& record, const AnalyzeRequest& request, const Clock& clock,
                     std::ostream& output) {
  const Position position = record.game.position();
  if (position.empty_count() == 0) return invalid("the board is full, so there is no move");
  const PointNames names = {record.game.size(), request.look.origin};
  Point asked;
  if (request.move) {
    const absl::Status status = assign(legal_move(*request.move, position, names.origin), asked);
    if (!status.ok()) return in_context("--move", status);
  }

  Searcher searcher(clock, request.effort.resources());
  Analysis analysis;
  if (request.heatmap)
    analysis.weights = weigh_moves(position, searcher.weights().of(record.game.rule()));
  AnalysisObserver observer;
  if (!request.json) {
    output << draw_board(record, request.look, analysis.weights) << "\n\n"
           << name_of(position.to_move()) << " to move. The chances are "
           << name_of(position.to_move()) << "'s.\n";
    observer.on_depth = [&](auto lines) { output << format_depth(lines, names) << std::flush; };
  }
  // The two searches share the time.
  const auto limits = [&] {
    Limits share = request.effort.limits(clock, kUsualAnalysisTime);
    if (share.time && request.move) share.time = {share.time->target / 2, share.time->maximum / 2};
    share.is_interrupted = request.is_interrupted;
    return share;
  };
  analysis.lines = best_lines(searcher, position, limits(), {request.lines}, observer);
  if (request.move) {
    analysis.asked = score_moves(searcher, position, limits(), {&asked, 1}).front();
    analysis.asked->line = played_out(searcher, position, *analysis.asked);
  }
  for (SearchResult& line : analysis.lines) line.line = played_out(searcher, position, line);

  if (request.json) {
    output << report_of(analysis, position, names).dump(2) << '\n';
    return absl::OkStatus();
  }
  output << "\nBest:\n" << format_lines(analysis.lines, names);
  if (analysis.asked) output << format_verdict(*analysis.asked, analysis.lines.front(), names);
  return absl::OkStatus();
}

}  // namespace dolmen::gomoku
