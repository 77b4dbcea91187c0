#include "protocol/gomoku/session.h"

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/gomoku/board.h"
#include "protocol/gomoku/command_parser.h"
#include "protocol/gomoku/game.h"
#include "protocol/gomoku/notation.h"
#include "protocol/gomoku/settings.h"
#include "protocol/inbox.h"
#include "protocol/replies.h"
#include "protocol/serve.h"
#include "protocol/turn_timer.h"
#include "search/gomoku/searcher.h"
#include "search/gomoku/swap2.h"

namespace dolmen::gomoku {
namespace {

using command::Owner;

// Each command works on a copy of the game, which replaces it only if the command succeeds.
class Session {
 public:
  Session(std::shared_ptr<std::istream> input, std::ostream& output, const Clock& clock,
          const SessionOptions& options, const WeightSet& weights)
      : clock_(&clock),
        seed_(options.seed),
        timer_(options.launched),
        inbox_(std::move(input), clock),
        replies_(output),
        settings_(options.max_threads),
        searcher_(clock, {}, weights) {}

  void run() {
    serve(inbox_, timer_, replies_, [this](const auto& command) { return this->handle(command); });
  }

 private:
  absl::Status handle(const command::Start& start) {
    commit(Game(start.size));
    settings_.on_new_game();
    searcher_.forget();
    replies_.ok();
    return absl::OkStatus();
  }

  absl::Status handle(const command::Restart& /*restart*/) {
    return game_ ? handle(command::Start{game_->size()}) : no_game();
  }

  absl::Status handle(const command::Begin& /*begin*/) {
    if (!game_) return no_game();
    if (!game_->is_empty()) {
      return absl::FailedPreconditionError("BEGIN needs an empty board: send RESTART or BOARD");
    }
    return move_in(*game_);
  }

  absl::Status handle(const command::Turn& turn) {
    if (!game_) return no_game();
    Game game = *game_;
    if (sides_are_provisional_) game.make_last_stone_the_engines();
    if (absl::Status status = game.place(turn.at, Owner::kOpponent); !status.ok()) return status;
    return move_in(std::move(game));
  }

  absl::Status handle(const command::Board& board) {
    if (!game_) return no_game();
    absl::StatusOr<Game> game = Game::from_stones(game_->size(), board.stones);
    return game.ok() ? move_in(*std::move(game)) : in_context("BOARD", game.status());
  }

  absl::Status handle(const command::YxBoard& board) {
    if (!game_) return no_game();
    absl::StatusOr<Game> game = Game::from_stones(game_->size(), board.stones);
    if (!game.ok()) return in_context("YXBOARD", game.status());
    commit(*std::move(game));
    sides_are_provisional_ = true;
    return absl::OkStatus();
  }

  absl::Status handle(const command::Swap2Board& board) {
    if (!game_) return no_game();
    absl::StatusOr<Game> game = Game::from_moves(game_->size(), board.stones);
    if (!game.ok()) return in_context("SWAP2BOARD", game.status());
    if (absl::Status status = settings_.take_error(); !status.ok()) return status;

    const Position position = game->position(settings_.rule(), Owner::kEngine);
    const Limits limits = prepare_search(position);
    // A search with no clock must be repeatable.
    const std::uint64_t seed = limits.time ? seed_++ : 0;
    const Swap2Decision decision = decide_swap2(searcher_, position, limits, seed);

    for (const Point stone : decision.stones) game->place_in_turn(stone);
    // If TURN comes next, the opponent has taken the colour to move.
    game->make_last_stone_the_engines();
    commit(*std::move(game));
    const auto format = [](std::string* text, Point stone) { *text += format_xy(stone); };
    answer(decision.search,
           decision.stones.empty() ? "SWAP" : absl::StrJoin(decision.stones, " ", format));
    return absl::OkStatus();
  }

  absl::Status handle(const command::Takeback& takeback) {
    if (!game_) return no_game();
    absl::Status status = game_->take_back(takeback.at);
    if (status.ok()) replies_.ok();
    return status;
  }

  absl::Status handle(const command::Play& play) {
    if (!game_) return no_game();
    absl::Status status = game_->place(play.at, Owner::kEngine);
    if (status.ok()) replies_.line(format_xy(Point(play.at.x, play.at.y)));
    return status;
  }

  absl::Status handle(const command::YxShowForbid& /*show*/) {
    if (!game_) return no_game();
    const Board board(game_->position(settings_.rule(), game_->side_to_move()));
    std::string points;
    for (const Point point : board.empty_points()) {
      if (board.is_forbidden(point, Colour::kBlack)) {
        absl::StrAppendFormat(&points, "%02d%02d", point.x(), point.y());
      }
    }
    replies_.line(absl::StrCat("FORBID ", points, "."));
    return absl::OkStatus();
  }

  absl::Status handle(const command::Info& info) {
    settings_.apply(info);
    return absl::OkStatus();
  }

  absl::Status handle(const command::About& /*about*/) {
    replies_.about();
    return absl::OkStatus();
  }

  absl::Status handle(const command::Unknown& unknown) {
    replies_.unknown(unknown.word);
    return absl::OkStatus();
  }

  static absl::Status handle(const command::Malformed& malformed) { return malformed.cause; }
  // These two did their work when they arrived.
  static absl::Status handle(const command::YxStop& /*stop*/) { return absl::OkStatus(); }
  static absl::Status handle(const command::End& /*end*/) { return absl::OkStatus(); }

  absl::Status move_in(Game game) {
    if (absl::Status status = settings_.take_error(); !status.ok()) return status;
    const Position position = game.position(settings_.rule(), Owner::kEngine);
    if (position.empty_count() == 0) {
      return absl::FailedPreconditionError("the board is full, so there is no move to make");
    }
    const SearchResult result = searcher_.search(position, prepare_search(position));
    game.place(result.move(), Owner::kEngine);
    commit(std::move(game));
    answer(result, format_xy(result.move()));
    return absl::OkStatus();
  }

  Limits prepare_search(const Position& position) {
    searcher_.set_resources(settings_.resources());
    Limits limits = settings_.limits(position.empty_count());
    limits.start = timer_.start();
    limits.is_interrupted = inbox_.interruption(limits.start, is_bounded(limits));
    return limits;
  }

  void answer(const SearchResult& search, absl::string_view reply) {
    settings_.on_move(search.elapsed);
    timer_.on_answer(clock_->now());
    if (inbox_.order() == Order::kQuit) return;
    replies_.message(format_search(search));
    replies_.line(reply);
  }

  void commit(Game game) {
    game_ = std::move(game);
    sides_are_provisional_ = false;
  }

  const Clock* clock_;
  std::uint64_t seed_;
  TurnTimer timer_;
  Inbox<CommandParser> inbox_;
  Replies replies_;
  Settings settings_;
  Searcher searcher_;
  std::optional<Game> game_;
  // YXBOARD calls the side to move "own" even when a person will move for it.
  bool sides_are_provisional_ = false;
};

}  // namespace

void run_session(std::shared_ptr<std::istream> input, std::ostream& output, const Clock& clock,
                 const SessionOptions& options) {
  run_session_with({}, std::move(input), output, clock, options);
}

void run_session_with(const WeightSet& weights, std::shared_ptr<std::istream> input,
                      std::ostream& output, const Clock& clock, const SessionOptions& options) {
  Session(std::move(input), output, clock, options, weights).run();
}

}  // namespace dolmen::gomoku
