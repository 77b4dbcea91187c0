#include "tools/terminal/play.h"

#include <chrono>
#include <optional>
#include <string>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "engine/gomoku/moves.h"
#include "engine/gomoku/referee.h"
#include "protocol/gomoku/formats/formats.h"
#include "protocol/gomoku/formats/game_source.h"
#include "protocol/gomoku/formats/move_lists.h"
#include "protocol/gomoku/notation.h"
#include "protocol/io/files.h"
#include "protocol/text/text.h"
#include "search/gomoku/play/strength.h"

namespace dolmen::gomoku {
namespace {

constexpr Duration kUsualMoveTime = std::chrono::seconds(1);
constexpr absl::string_view kPlayHelp =
    "Type a move, as h8 or as 7,7 (column and row from 0 at the top left), or one of:\n"
    "  undo        take back your last move\n"
    "  hint        ask the engine at full strength\n"
    "  save FILE   write the game as SGF, or as .psq or .pos\n"
    "  load FILE   go on from a saved game\n"
    "  board, help, quit\n"
    "X is Black and O is White. ( ) is the last move, [ ] the winning row, ! a forbidden point.";

class Sitting {
 public:
  Sitting(const Table& table, Record game, const Clock& clock, Console& console)
      : table_(&table),
        game_(std::move(game)),
        searcher_(clock, table.effort.resources()),
        console_(&console) {}

  void run() {
    console_->say(
        absl::StrCat("Rule: ", name_of(game_.game.rule()), ". Type help for the commands."));
    show();
    for (;;) {
      while (outcome() == Outcome::kUnknown && !table_->is_person[mover()]) move_by_computer();
      const std::optional<std::string> line = console_->ask(
          outcome() == Outcome::kUnknown
              ? absl::StrCat(name_of(mover()), mover() == Colour::kBlack ? " (X)>" : " (O)>")
              : "undo, save, load or quit>");
      if (!line) return;
      const SplitLine command = split_first_word(*line);
      if (command.word == "QUIT" || command.word == "EXIT") return;
      if (const absl::Status status = obey(command, *line); !status.ok()) {
        console_->say(absl::StrCat("Sorry: ", status.message(), "."));
      }
    }
  }

 private:
  absl::Status obey(const SplitLine& command, const std::string& line) {
    if (command.word == "UNDO") return undo();
    if (command.word == "SAVE") return save(std::string(command.rest));
    if (command.word == "LOAD") return load(std::string(command.rest));
    if (command.word == "HELP" || command.word == "?") {
      console_->say(kPlayHelp);
    } else if (command.word == "BOARD") {
      show();
    } else if (outcome() != Outcome::kUnknown) {
      return invalid("the game is over");
    } else if (command.word == "HINT") {
      const SearchResult best = searcher_.search(game_.game.position(), limits());
      console_->say(absl::StrCat("Hint: ", name(best.move()), " (", describe(best.score), ")."));
    } else {
      return move_by_person(line);
    }
    return absl::OkStatus();
  }

  absl::Status move_by_person(const std::string& text) {
    const absl::StatusOr<Point> move = parse_move(text, game_.game.size(), table_->look.origin);
    if (!move.ok()) return move.status();
    const Position position = game_.game.position();
    const referee::Verdict verdict = referee::judge(position, *move);
    if (verdict == referee::Verdict::kOccupied) return invalid(name(*move), " is occupied");
    if (verdict == referee::Verdict::kForbidden && !legal_moves(Board(position)).empty()) {
      return invalid(name(*move), " is forbidden: it makes two threes, two fours or an overline");
    }
    place(*move);
    return absl::OkStatus();
  }

  void move_by_computer() {
    const int strength = table_->level * kFullStrength / kHighestLevel;
    place(move_at_strength(strength, searcher_, game_.game.position(), limits(), table_->seed)
              .move());
  }

  void place(Point move) {
    console_->say(absl::StrCat("\n", game_.game.moves().size() + 1, ". ", name_of(mover()),
                               " plays ", name(move), "."));
    game_.play(move, 0);
    show();
  }

  // Back to the last time that a person was to move.
  absl::Status undo() {
    for (auto count = static_cast<int>(game_.game.moves().size()) - 1; count >= 0; --count) {
      if (!table_->is_person[kColours[count % 2]]) continue;
      game_.keep_moves(count);
      show();
      return absl::OkStatus();
    }
    return invalid("there is no move of yours to take back");
  }

  absl::Status save(const std::string& file) {
    if (file.empty()) return invalid("name a file, as in: save game.sgf");
    if (file != saved_to_ && !check_is_new(file, "").ok()) {
      const auto reply = console_->ask(absl::StrCat(in_quotes(file), " exists. Replace it? (y/n)"));
      if (!reply ||
          !(absl::EqualsIgnoreCase(*reply, "y") || absl::EqualsIgnoreCase(*reply, "yes"))) {
        return invalid("the game was not saved");
      }
    }
    Record record = game_;
    record.outcome = outcome();
    const std::string extension = FileName(file).extension();
    const RecordFormat format = parse_record_format(extension.substr(extension.empty() ? 0 : 1))
                                    .value_or(RecordFormat::kSgf);
    absl::Status status = write_file(file, *convert({&record, 1}, {}, format, table_->look.origin));
    if (!status.ok()) return status;
    saved_to_ = file;
    console_->say(absl::StrCat("Saved as ", in_quotes(file), ".",
                               format == RecordFormat::kSgf ? "" : " Only SGF keeps the rule."));
    return absl::OkStatus();
  }

  absl::Status load(const std::string& file) {
    if (file.empty() || file == "-") return invalid("name a file, as in: load game.sgf");
    const absl::StatusOr<Record> game =
        GameSource{file, {game_.game.size(), game_.game.rule(), table_->look.origin}}.load();
    if (!game.ok()) return game.status();
    if (absl::Status status = check_ends_once(*game); !status.ok()) return status;
    game_ = *game;
    // Another game must not replace the saved one unasked.
    saved_to_.clear();
    console_->say(absl::StrCat("Rule: ", name_of(game_.game.rule()), "."));
    show();
    return absl::OkStatus();
  }

  void show() {
    console_->say(draw_board(game_, table_->look));
    const Outcome end = outcome();
    if (end == Outcome::kUnknown) return;
    if (end == Outcome::kDraw) {
      console_->say("The board is full: a draw.");
    } else if (end == win_for(mover())) {
      console_->say("Black's move is forbidden. White wins.");
    } else {
      console_->say(absl::StrCat(name_of(opposite(mover())), " wins."));
    }
  }

  Outcome outcome() const {
    const Outcome seen = game_.outcome_on_the_board();
    const bool is_full = std::ssize(game_.game.moves()) == game_.game.size().area();
    return seen == Outcome::kUnknown && is_full ? Outcome::kDraw : seen;
  }

  Colour mover() const { return kColours[game_.game.moves().size() % 2]; }
  std::string name(Point point) const {
    return PointNames{game_.game.size(), table_->look.origin}(point);
  }
  Limits limits() const { return table_->effort.limits(searcher_.clock(), kUsualMoveTime); }

  const Table* table_;
  Record game_;
  Searcher searcher_;
  Console* console_;
  std::string saved_to_;
};

}  // namespace

void play_at(const Table& table, Record game, const Clock& clock, Console& console) {
  Sitting(table, std::move(game), clock, console).run();
}

}  // namespace dolmen::gomoku
