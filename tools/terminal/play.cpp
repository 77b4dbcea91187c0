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
#include "protocol/gomoku/formats/load.h"
#include "protocol/gomoku/notation.h"
#include "protocol/io/files.h"
#include "protocol/text/text.h"
#include "search/gomoku/play/brain.h"

namespace dolmen::gomoku {
namespace {

constexpr Duration kUsualMoveTime = std::chrono::seconds(1);
constexpr absl::string_view kPlayHelp =
    "Type a move, as h8 or as 7,7 (column and row from 0 at the top left), or one of:\n"
    "  pass        let the other side move\n"
    "  undo        take back your last move\n"
    "  hint        ask the engine at full strength\n"
    "  save FILE   write the game as SGF, or in the format that the name asks for\n"
    "  load FILE   go on from a saved game\n"
    "  board, help, quit\n"
    "X is Black and O is White. ( ) is the last move, [ ] the winning row, ! a forbidden point.";

class Sitting {
 public:
  Sitting(const Table& table, Record record, const Clock& clock, Console& console)
      : table_(&table),
        record_(std::move(record)),
        searcher_(clock, table.effort.resources(), table.weights),
        console_(&console) {}

  void run() {
    console_->say(absl::StrCat("Rule: ", name_of(game().rule()), ". Type help for the commands."));
    show();
    for (;;) {
      while (!game().finish() && !table_->is_person[game().to_move()]) move_by_computer();
      const Colour mover = game().to_move();
      const std::optional<std::string> line = console_->ask(
          game().finish()
              ? "undo, save, load or quit>"
              : absl::StrCat(name_of(mover), mover == Colour::kBlack ? " (X)>" : " (O)>"));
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
    } else if (game().finish()) {
      return invalid("the game is over");
    } else if (command.word == "HINT") {
      const SearchResult best = searcher_.search(game().position(), limits());
      console_->say(absl::StrCat("Hint: ", name(best.move()), " (", describe(best.score), ")."));
    } else {
      return move_by_person(line);
    }
    return absl::OkStatus();
  }

  absl::Status move_by_person(const std::string& text) {
    ASSIGN_OR_RETURN(const Point move, parse_move(text, game().size(), table_->look.origin));
    const Position position = game().position();
    const auto verdict =
        move == kPass ? referee::Verdict::kGameGoesOn : referee::judge(position, move);
    if (verdict == referee::Verdict::kOccupied) return invalid(name(move), " is occupied");
    if (verdict == referee::Verdict::kForbidden && !legal_moves(Board(position)).empty()) {
      return invalid(name(move), " is forbidden: it makes two threes, two fours or an overline");
    }
    place(move);
    return absl::OkStatus();
  }

  void move_by_computer() {
    const int strength = table_->level * kFullStrength / kHighestLevel;
    place(move_at_strength(strength, searcher_, game().position(), limits(), table_->seed).move());
  }

  void place(Point move) {
    console_->say(absl::StrCat("\n", game().length() + 1, ". ", name_of(game().to_move()),
                               move == kPass ? " passes" : " plays " + name(move), "."));
    record_.play(move);
    show();
  }

  // Back to the last time that a person was to move.
  absl::Status undo() {
    for (int count = game().length() - 1; count >= 0; --count) {
      if (!table_->is_person[game().mover_of(count)]) continue;
      record_.keep_moves(count);
      show();
      return absl::OkStatus();
    }
    return invalid("there is no move of yours to take back");
  }

  // Asks before anything is lost, other than this game as it was last saved.
  bool may_save_to(const std::string& file) {
    if (!absl::IsAlreadyExists(check_output(file, /*may_overwrite=*/false))) return true;
    if (file == saved_.file && read_file(file, saved_.text.size()).value_or("") == saved_.text) {
      return true;
    }
    const std::string reply =
        console_->ask(absl::StrCat(in_quotes(file), " exists. Replace it? (y/n)")).value_or("");
    return absl::EqualsIgnoreCase(reply, "y") || absl::EqualsIgnoreCase(reply, "yes");
  }

  absl::Status save(const std::string& file) {
    if (file.empty()) return invalid("name a file, as in: save game.sgf");
    RETURN_IF_ERROR(check_output(file, /*may_overwrite=*/true, {&table_->input, 1}));
    if (!may_save_to(file)) return invalid("the game was not saved");
    Record record = record_;
    const std::optional<Finish> finish = game().finish();
    record.outcome = Outcome::kUnknown;
    if (finish) record.outcome = finish->winner ? win_for(*finish->winner) : Outcome::kDraw;
    const Format& format = format_to_write(file);
    ASSIGN_OR_RETURN(const std::string text,
                     format_records({&record, 1}, format, table_->look.origin, warn_));
    RETURN_IF_ERROR(write_file(file, text));
    saved_ = {file, text};
    console_->say(absl::StrCat("Saved as ", in_quotes(file), ".",
                               format.name == "sgf" ? "" : " Only SGF keeps the rule."));
    return absl::OkStatus();
  }

  absl::Status load(const std::string& file) {
    if (file.empty() || file == "-") return invalid("name a file, as in: load game.sgf");
    const GameSource source = {file,
                               {.size = game().size(),
                                .rule = game().rule(),
                                .origin = table_->look.origin,
                                .warn = warn_}};
    ASSIGN_OR_RETURN(const Record loaded, source.load());
    RETURN_IF_ERROR(check_ends_once(loaded));
    record_ = loaded;
    saved_ = {};
    console_->say(absl::StrCat("Rule: ", name_of(game().rule()), "."));
    show();
    return absl::OkStatus();
  }

  void show() {
    console_->say(draw_board(record_, table_->look));
    const std::optional<Finish> finish = game().finish();
    if (!finish) return;
    if (!finish->winner) {
      console_->say("The board is full: a draw.");
    } else if (finish->verdict == referee::Verdict::kForbidden) {
      console_->say("Black's move is forbidden. White wins.");
    } else {
      console_->say(absl::StrCat(name_of(*finish->winner), " wins."));
    }
  }

  const Game& game() const { return record_.game; }
  std::string name(Point point) const {
    return PointNames{game().size(), table_->look.origin}(point);
  }
  Limits limits() const { return table_->effort.limits(searcher_.clock(), kUsualMoveTime); }

  const Table* table_;
  Record record_;
  Searcher searcher_;
  Console* console_;
  Warn warn_ = [this](absl::string_view message) {
    console_->say(absl::StrCat("Note: ", message, "."));
  };
  struct {
    std::string file;
    std::string text;
  } saved_;
};

}  // namespace

void play_at(const Table& table, Record game, const Clock& clock, Console& console) {
  Sitting(table, std::move(game), clock, console).run();
}

}  // namespace dolmen::gomoku
