#include "protocol/gomoku/formats/game_source.h"

#include <cstddef>

#include "engine/gomoku/referee.h"
#include "protocol/gomoku/formats/formats.h"
#include "protocol/gomoku/formats/load.h"
#include "protocol/gomoku/notation.h"
#include "protocol/text/text.h"

namespace dolmen::gomoku {

absl::StatusOr<Record> GameSource::load() const {
  const absl::StatusOr<std::vector<Record>> records = load_records(text, read);
  if (!records.ok()) return records.status();
  const absl::StatusOr<std::span<const Record>> chosen = select_games(*records, game);
  if (!chosen.ok()) return chosen.status();
  if (chosen->size() > 1) {
    return invalid("there are ", chosen->size(), " games: choose one with --game");
  }
  Record record = chosen->front();
  if (absl::Status status = check_room(record.game.size(), row_length_of(record.game.rule()));
      !status.ok()) {
    return status;
  }
  if (moves && *moves > std::ssize(record.game.moves())) {
    return invalid("the game has only ", record.game.moves().size(), " moves");
  }
  if (moves) record.keep_moves(*moves);
  return record;
}

absl::StatusOr<Record> GameSource::load_undecided() const {
  absl::StatusOr<Record> record = load();
  if (!record.ok()) return record;
  std::optional<Colour> winner = referee::winner(record->game.position());
  if (!winner && record->outcome_on_the_board() == Outcome::kWhiteWins) winner = Colour::kWhite;
  if (!winner) return record;
  return invalid("the game is over, and ", name_of(*winner),
                 " has won; --after chooses an earlier position");
}

absl::Status check_ends_once(const Record& record) {
  Position position(record.game.size(), record.game.rule());
  for (std::size_t i = 0; i + 1 < record.game.moves().size(); ++i) {
    const referee::Verdict verdict = referee::judge(position, record.game.moves()[i]);
    if (verdict != referee::Verdict::kGameGoesOn) {
      return invalid("move ", i + 1, verdict == referee::Verdict::kWin ? " wins" : " is forbidden",
                     " under the ", name_of(record.game.rule()), " rule, but the game goes on");
    }
    position.play(record.game.moves()[i]);
  }
  return absl::OkStatus();
}

}  // namespace dolmen::gomoku
