#include "tools/terminal/review_report.h"

#include <algorithm>
#include <cstddef>

#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "engine/gomoku/referee.h"
#include "protocol/gomoku/formats/sgf.h"
#include "protocol/gomoku/formats/sgf_syntax.h"
#include "protocol/gomoku/reports/json_fields.h"
#include "protocol/text/text.h"
#include "tools/terminal/board_text.h"

namespace dolmen::gomoku {
namespace {

// The build makes this of review_page.html.
constexpr absl::string_view kReviewPage = {
#include "review_page.inc"
};

const char* word_for(Flaw flaw) {
  return KeyedArray<Flaw, const char*, 4>{"", "mistake", "blunder", "missed win"}[flaw];
}

struct Tally {
  int moves = 0;
  double loss = 0;
  KeyedArray<Flaw, int, 4> flaws{};

  double mean_loss() const { return loss / std::max(moves, 1); }
};

Tally tally_of(const Review& review, Colour colour) {
  Tally tally;
  for (const ReviewedMove& move : review.moves) {
    if (move.mover != colour) continue;
    ++tally.moves;
    tally.loss += move.loss();
    ++tally.flaws[move.flaw()];
  }
  return tally;
}

std::string summary_of(const Review& review, Colour colour) {
  const Tally tally = tally_of(review, colour);
  const std::string& name = review.record.names[colour];
  return absl::StrFormat("%s%s: mean loss %.1f, mistakes %d, blunders %d, missed wins %d",
                         name_of(colour), name.empty() ? "" : " (" + name + ")",
                         100 * tally.mean_loss(), tally.flaws[Flaw::kMistake],
                         tally.flaws[Flaw::kBlunder], tally.flaws[Flaw::kMissedWin]);
}

std::string remark_on(const ReviewedMove& move, const PointNames& names) {
  if (move.flaw() == Flaw::kNone) return "";
  return absl::StrCat(word_for(move.flaw()), "; better is ", names(move.best.line));
}

std::string review_as_text(const Review& review, const PointNames& names) {
  std::string text =
      absl::StrCat(name_of(review.record.game.rule()), " ", format_size(review.record.game.size()),
                   ". Chances are the mover's, and losses are in percentage points.\n\n"
                   "  #  side   move  chance      loss  best  chance\n");
  int number = 0;
  for (const ReviewedMove& move : review.moves) {
    const std::string line = absl::StrFormat(
        "%3d  %-5s  %-4s  %-10s  %4.0f  %-4s  %-10s  %s", ++number, name_of(move.mover),
        names(move.played.move()), describe(move.played.score), 100 * move.loss(),
        names(move.best.move()), describe(move.best.score), remark_on(move, names));
    absl::StrAppend(&text, absl::StripTrailingAsciiWhitespace(line), "\n");
  }
  return absl::StrCat(text, "\n", summary_of(review, Colour::kBlack), "\n",
                      summary_of(review, Colour::kWhite), "\n");
}

std::string sgf_move(Colour mover, Point move) {
  return absl::StrCat(mover == Colour::kBlack ? ";B" : ";W", format_sgf_point(move));
}

std::string annotated_move(const ReviewedMove& move, const PointNames& names) {
  std::string comment = absl::StrCat(name_of(move.mover), ": ", describe(move.played.score));
  if (move.best.move() != move.played.move()) {
    absl::StrAppendFormat(&comment, ", loss %.0f against %s, %s", 100 * move.loss(),
                          names(move.best.move()), describe(move.best.score));
  }
  std::string text = sgf_move(move.mover, move.played.move());
  if (move.flaw() != Flaw::kNone) {
    absl::StrAppend(&comment, ": ", word_for(move.flaw()));
    text += move.flaw() == Flaw::kMistake ? "BM[1]" : "BM[2]";
  }
  return text + sgf::property("C", comment);
}

// The better line forks off before each flaw, and so is written after the rest of the game.
std::string review_as_sgf(const Review& review, const PointNames& names) {
  std::string game = format_sgf_header(review.record) +
                     sgf::property("C", absl::StrCat(summary_of(review, Colour::kBlack), ". ",
                                                     summary_of(review, Colour::kWhite), "."));
  std::string variations;
  for (const ReviewedMove& move : review.moves) {
    const bool forks = move.flaw() != Flaw::kNone;
    absl::StrAppend(&game, forks ? "\n(" : "\n", annotated_move(move, names));
    if (!forks) continue;
    std::string better = ")\n(";
    for (std::size_t i = 0; i < move.best.line.size(); ++i) {
      better += sgf_move(i % 2 == 0 ? move.mover : opposite(move.mover), move.best.line[i]);
      if (i == 0) better += sgf::property("C", "Better: " + describe(move.best.score));
    }
    variations.insert(0, better + ")");
  }
  return absl::StrCat(game, variations, ")\n");
}

Json review_as_json(const Review& review, const PointNames& names) {
  Json report = json_of(review.record.game.size(), review.record.game.rule());
  for (const Colour colour : kColours) {
    const Tally tally = tally_of(review, colour);
    report[json_of(colour).get<std::string>()] = {{"name", review.record.names[colour]},
                                                  {"mean_loss", to_four_places(tally.mean_loss())},
                                                  {"mistakes", tally.flaws[Flaw::kMistake]},
                                                  {"blunders", tally.flaws[Flaw::kBlunder]},
                                                  {"missed_wins", tally.flaws[Flaw::kMissedWin]}};
  }
  report["moves"] = Json::array();
  for (const ReviewedMove& move : review.moves) {
    Json entry = {{"number", report["moves"].size() + 1}, {"colour", json_of(move.mover)}};
    entry.update(json_of(move.played, names));
    entry["loss"] = to_four_places(move.loss());
    entry["flaw"] = move.flaw() == Flaw::kNone ? Json() : Json(word_for(move.flaw()));
    entry["best"] = json_of(move.best, names);
    report["moves"].push_back(std::move(entry));
  }
  return report;
}

std::string review_as_html(const Review& review, const PointNames& names) {
  const Record& record = review.record;
  Json data = review_as_json(review, names);
  data["origin"] = names.origin == Origin::kTop ? "top" : "bottom";
  data["winning_row"] =
      json_of(referee::winning_row(record.game.position(), record.game.moves().back(),
                                   review.moves.back().mover),
              names);
  // Without a "<", no name can end the script that holds it.
  const std::string text = absl::StrReplaceAll(data.dump(), {{"<", "\\u003c"}});
  return absl::StrReplaceAll(kReviewPage, {{"REVIEW_DATA", text}});
}

}  // namespace

absl::StatusOr<ReviewFormat> parse_review_format(absl::string_view name) {
  const std::string word = absl::AsciiStrToLower(name);
  if (word == "text" || word == "txt") return ReviewFormat::kText;
  if (word == "sgf") return ReviewFormat::kSgf;
  if (word == "html" || word == "htm") return ReviewFormat::kHtml;
  if (word == "json") return ReviewFormat::kJson;
  return invalid("unknown format ", in_quotes(name), "; the formats are text, sgf, html and json");
}

std::string format_review(const Review& review, ReviewFormat format, Origin origin) {
  const PointNames names = {review.record.game.size(), origin};
  switch (format) {
    case ReviewFormat::kText:
      return review_as_text(review, names);
    case ReviewFormat::kSgf:
      return review_as_sgf(review, names);
    case ReviewFormat::kHtml:
      return review_as_html(review, names);
    case ReviewFormat::kJson:
      break;
  }
  return review_as_json(review, names).dump(2) + "\n";
}

}  // namespace dolmen::gomoku
