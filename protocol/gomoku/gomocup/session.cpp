#include "protocol/gomoku/gomocup/session.h"

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_format.h"
#include "engine/gomoku/board.h"
#include "protocol/gomoku/gomocup/brain.h"
#include "protocol/gomoku/gomocup/command_parser.h"
#include "protocol/gomoku/gomocup/game.h"
#include "protocol/gomoku/gomocup/settings.h"
#include "protocol/gomoku/notation.h"
#include "protocol/session/inbox.h"
#include "protocol/session/replies.h"
#include "protocol/session/serve.h"
#include "protocol/session/turn_timer.h"

namespace dolmen::gomoku {
namespace {

using command::Owner;

// Each command works on a copy of the game, which replaces it only if the command succeeds.
class Session {
 public:
  Session(std::shared_ptr<std::istream> input, std::ostream& output, const Clock& clock,
          const SessionOptions& options, const WeightSet& weights)
      : clock_(&clock),
        timer_(options.launched),
        inbox_(std::move(input), clock),
        replies_(output),
        settings_(options.max_threads),
        brain_(clock, settings_, weights, options.seed) {}

  void run() {
    serve(
        inbox_, timer_, replies_, [this](const auto& command) { return this->handle(command); },
        [this] { ponder(); });
  }

 private:
  absl::Status handle(const command::Start& start) {
    // Yixin-Board's pairs are row,column, so the engine holds its board transposed.
    const auto [width, height] = start.size;
    return begin_game(settings_.audience().is_yixin_board ? BoardSize{height, width} : start.size);
  }

  absl::Status begin_game(BoardSize size) {
    if (const absl::Status status = check_room(size, settings_.row_length()); !status.ok()) {
      return invalid("START: ", status.message(), "; for a shorter row send INFO connect first");
    }
    commit(Stones(size));
    settings_.on_new_game();
    // Yixin-Board starts afresh before every position.
    if (!settings_.audience().is_yixin_board) brain_.forget();
    replies_.ok();
    return absl::OkStatus();
  }

  absl::Status handle(const command::Restart& /*restart*/) {
    return game_ ? begin_game(game_->size()) : no_game();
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
    Stones game = *game_;
    if (sides_are_provisional_) game.make_last_stone_the_engines();
    if (absl::Status status = game.place(turn.at, Owner::kOpponent); !status.ok()) return status;
    return move_in(std::move(game));
  }

  absl::Status handle(const command::Board& board) {
    if (!game_) return no_game();
    absl::StatusOr<Stones> game = Stones::from_stones(game_->size(), board.stones);
    return game.ok() ? move_in(*std::move(game)) : in_context("BOARD", game.status());
  }

  absl::Status handle(const command::YxBoard& board) {
    if (!game_) return no_game();
    absl::StatusOr<Stones> game = Stones::from_stones(game_->size(), board.stones);
    if (!game.ok()) return in_context("YXBOARD", game.status());
    commit(*std::move(game));
    sides_are_provisional_ = true;
    return absl::OkStatus();
  }

  absl::Status handle(const command::Swap2Board& board) {
    if (!game_) return no_game();
    absl::StatusOr<Stones> game = Stones::from_moves(game_->size(), board.stones);
    if (!game.ok()) return in_context("SWAP2BOARD", game.status());
    const absl::StatusOr<Decision> decision = decide(*std::move(game), &Brain::swap2);
    if (!decision.ok()) return decision.status();
    // If TURN comes next, the opponent has taken the colour to move.
    game_->make_last_stone_the_engines();
    answer(*decision, {decision->stones.empty() ? "SWAP" : format_xy(decision->stones)});
    return absl::OkStatus();
  }

  absl::Status handle(const command::YxSwap2& swap2) {
    if (!game_) return no_game();
    const Stones game = swap2.step == 1 ? Stones(game_->size()) : *game_;
    const int expected = swap2_stones_before(swap2.step);
    if (game.stone_count() != expected) {
      return invalid("YXSWAP2STEP", swap2.step, " needs ", expected, " stones on the board, not ",
                     game.stone_count());
    }
    const absl::StatusOr<Decision> decision = decide(game, &Brain::swap2);
    if (!decision.ok()) return decision.status();
    // The GUI asks again for a single move.
    if (decision->stones.size() == 1) commit(game);
    answer(*decision, swap2_messages(swap2.step, decision->stones));
    return absl::OkStatus();
  }

  absl::Status handle(const command::YxNBest& nbest) {
    return analyse(
        [&](Brain& brain, const Task& task) { return brain.best_moves(task, nbest.lines); });
  }

  absl::Status handle(const command::YxSearchDefend& /*defend*/) {
    return analyse(&Brain::best_defence);
  }

  absl::Status handle(const command::YxBalance& balance) {
    return analyse([&](Brain& brain, const Task& task) { return brain.balance(task, balance); });
  }

  absl::Status handle(const command::YxBlock& block) {
    if (!game_) return no_game();
    PointSet points;
    for (const auto [x, y] : block.stones) {
      const absl::StatusOr<Point> point = point_on_board(x, y, game_->size());
      if (!point.ok()) return in_context(block.bars ? "YXBLOCK" : "YXBLOCKUNDO", point.status());
      points.insert(*point);
    }
    brain_.blocked() -= points;
    if (block.bars) brain_.blocked() |= points;
    return absl::OkStatus();
  }

  absl::Status handle(const command::YxBlockReset& /*reset*/) {
    brain_.blocked() = {};
    return absl::OkStatus();
  }

  absl::Status handle(const command::YxShowInfo& /*show*/) {
    settings_.meet_yixin_board();
    replies_.message(absl::StrCat("INFO MAX_THREAD_NUM ", settings_.max_threads()));
    replies_.message(absl::StrCat("INFO MAX_HASH_SIZE ", Settings::kMaxHashExponent));
    return absl::OkStatus();
  }

  absl::Status handle(const command::YxHashClear& /*clear*/) {
    brain_.forget();
    return absl::OkStatus();
  }

  absl::Status handle(const command::YxShowHashUsage& /*show*/) {
    replies_.message(absl::StrFormat("hash usage %.1f%%", 100 * brain_.table_usage()));
    return absl::OkStatus();
  }

  // A search for a move was stopped when this arrived.
  absl::Status handle(const command::YxStop& /*stop*/) {
    to_ponder_.reset();
    return absl::OkStatus();
  }

  absl::Status handle(const command::Unsupported& unsupported) {
    if (!unsupported.word.empty()) {
      replies_.message(in_quotes(unsupported.word) + " is not supported");
    }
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
    const absl::StatusOr<Position> position = position_of(*game_, game_->side_to_move());
    if (!position.ok()) return position.status();
    const Board board(*position);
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
  // It did its work when it arrived.
  static absl::Status handle(const command::End& /*end*/) { return absl::OkStatus(); }

  using Method = std::function<Decision(Brain&, const Task&)>;

  // The engine moves for whichever side is to move.
  absl::Status analyse(const Method& method) {
    if (!game_) return no_game();
    Stones game = *game_;
    if (game.side_to_move() == Owner::kOpponent) game.exchange_sides();
    return move_in(std::move(game), method);
  }

  absl::Status move_in(Stones game, const Method& method = &Brain::move) {
    const absl::StatusOr<Decision> decision = decide(std::move(game), method);
    if (decision.ok()) answer(*decision, {format_xy(decision->stones)});
    return decision.status();
  }

  // Thinks with the engine to move, and places the stones.
  absl::StatusOr<Decision> decide(Stones game, const Method& method) {
    if (absl::Status status = settings_.take_error(); !status.ok()) return status;
    const absl::StatusOr<Position> position = position_of(game, Owner::kEngine);
    if (!position.ok()) return position.status();
    if (position->empty_count() == 0) {
      return absl::FailedPreconditionError("the board is full, so there is no move to make");
    }
    Limits limits = settings_.limits(position->empty_count());
    limits.start = timer_.start();
    limits.is_interrupted = inbox_.interruption(limits.start, is_bounded(limits));
    const Commentary commentary(replies_, settings_.audience(), game.size());
    Decision decision = method(brain_, {*position, limits, commentary.observer()});

    to_ponder_ = *position;
    Owner owner = Owner::kEngine;
    for (const Point stone : decision.stones) {
      game.place(stone, owner);
      owner = game.side_to_move();
      to_ponder_->play(stone);
    }
    commit(std::move(game));
    return decision;
  }

  void answer(const Decision& decision, const std::vector<std::string>& reply) {
    settings_.on_move(decision.lines.front().elapsed);
    timer_.on_answer(clock_->now());
    if (inbox_.order() == Order::kQuit) return;
    Commentary(replies_, settings_.audience(), game_->size()).summarise(decision.lines);
    for (const std::string& line : reply) replies_.line(line);
  }

  // Goes on after commands that leave the position as it is.
  void ponder() {
    if (!settings_.ponders() || !to_ponder_ || inbox_.has_news()) return;
    const absl::StatusOr<Position> position = position_of(*game_, game_->side_to_move());
    if (!position.ok() || *position != *to_ponder_) return;
    if (!brain_.ponder(*position, [this] { return inbox_.has_news(); })) to_ponder_.reset();
  }

  absl::StatusOr<Position> position_of(const Stones& game, Owner to_move) const {
    const absl::StatusOr<Rule> rule = settings_.rule_on(game.size());
    if (!rule.ok()) return rule.status();
    return game.position(*rule, to_move, settings_.is_continuous());
  }

  void commit(Stones game) {
    game_ = std::move(game);
    sides_are_provisional_ = false;
  }

  const Clock* clock_;
  TurnTimer timer_;
  Inbox<CommandParser> inbox_;
  Replies replies_;
  Settings settings_;
  Brain brain_;
  std::optional<Stones> game_;
  // The position after the engine's last move, while that is worth thinking about.
  std::optional<Position> to_ponder_;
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
