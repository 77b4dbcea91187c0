#include "tools/match/play_game.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <initializer_list>
#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/gomoku/referee.h"

namespace dolmen::gomoku {
namespace {

using Stones = std::vector<command::Coordinates>;

// Each step returns whether the game goes on.
class MatchGame {
 public:
  MatchGame(const Arena& arena, const Fixture& fixture)
      : arena_(&arena),
        plan_(arena.plan),
        fixture_(fixture),
        record_{Game(plan_->size, plan_->rule)},
        position_(plan_->size, plan_->rule),
        seats_{{fixture.players.first, fixture.players.second}} {}

  Record play() {
    bool goes_on = start(Colour::kBlack) && start(Colour::kWhite);
    goes_on = goes_on && (plan_->uses_swap2 ? negotiate() : set_up_opening());
    while (goes_on) goes_on = take_turn();

    record_.tag = MatchTag{plan_->identity(), fixture_.number, ending_};
    for (const Colour colour : kColours) {
      record_.names[colour] = plan_->entrants[seats_[colour]].name;
      if (player(colour)) record_.tag->time_used[colour] = player(colour)->thinking_time();
    }
    return record_;
  }

 private:
  std::optional<Contestant>& player(Colour colour) {
    return contestants_[seats_[colour] == fixture_.players.first ? 0 : 1];
  }

  bool start(Colour colour) {
    const Entrant& entrant = plan_->entrants[seats_[colour]];
    player(colour).emplace(entrant, *arena_,
                           absl::StrCat("game ", fixture_.number, ": ", entrant.name));
    const std::optional<Forfeit> forfeit = player(colour)->start();
    return !forfeit || lose(colour, *forfeit);
  }

  bool set_up_opening() {
    for (const Point move : plan_->opening_for(fixture_.round)) add(move, 0);
    return true;
  }

  // Until a colour has been chosen, the one who opened sits as Black.
  bool negotiate() {
    if (!offer(Colour::kBlack, {3}) || !offer(Colour::kWhite, {0, 1, 2})) return false;
    if (record_.game.moves().size() == 3) exchange_seats();
    if (record_.game.moves().size() != 5) return true;
    if (!offer(Colour::kBlack, {0, 1})) return false;
    if (record_.game.moves().size() == 6) exchange_seats();
    return true;
  }

  void exchange_seats() { std::swap(seats_[Colour::kBlack], seats_[Colour::kWhite]); }

  bool offer(Colour seat, std::initializer_list<std::size_t> allowed_counts) {
    const Answer answer = player(seat)->ask_swap2(record_.game.moves());
    const auto* stones = std::get_if<Stones>(&answer);
    if (stones != nullptr && std::ranges::count(allowed_counts, stones->size()) == 0) {
      return lose(seat, {Ending::kIllegal,
                         absl::StrCat("answered SWAP2BOARD of ", record_.game.moves().size(),
                                      " stones with ", stones->size())});
    }
    return accept(seat, answer);
  }

  bool take_turn() {
    if (plan_->draw_after && std::ssize(record_.game.moves()) >= *plan_->draw_after) {
      return draw(absl::StrCat("draw after ", record_.game.moves().size(), " stones"));
    }
    const Colour mover = position_.to_move();
    return accept(mover, player(mover)->ask_for_move(record_.game.moves()));
  }

  bool accept(Colour seat, const Answer& answer) {
    if (const auto* forfeit = std::get_if<Forfeit>(&answer)) return lose(seat, *forfeit);
    return std::ranges::all_of(std::get<Stones>(answer),
                               [&](command::Coordinates at) { return place(seat, at); });
  }

  bool place(Colour seat, command::Coordinates at) {
    const auto played = [&](absl::string_view how) {
      return absl::StrCat("played ", at.x, ",", at.y, ", which is ", how);
    };
    if (!plan_->size.contains(at.x, at.y)) {
      return lose(seat, {Ending::kIllegal, played("off the board")});
    }
    const Point move(at.x, at.y);
    const referee::Verdict verdict = referee::judge(position_, move);
    if (verdict == referee::Verdict::kOccupied) {
      return lose(seat, {Ending::kIllegal, played("occupied")});
    }

    add(move, static_cast<int>(player(seat)->last_time() / std::chrono::milliseconds(1)));
    if (verdict == referee::Verdict::kForbidden) {
      return lose(seat, {Ending::kForbidden, played("forbidden")});
    }
    if (verdict == referee::Verdict::kDraw) return draw("the board is full");
    if (verdict == referee::Verdict::kWin) record_.outcome = win_for(seat);
    return verdict != referee::Verdict::kWin;
  }

  void add(Point move, int milliseconds) {
    position_.play(move);
    record_.play(move, milliseconds);
  }

  bool lose(Colour seat, const Forfeit& forfeit) {
    record_.outcome = win_for(opposite(seat));
    record_.remark = absl::StrCat(player(seat)->name(), " ", forfeit.reason);
    ending_ = forfeit.kind;
    return false;
  }

  bool draw(std::string reason) {
    record_.outcome = Outcome::kDraw;
    record_.remark = std::move(reason);
    ending_ = Ending::kDraw;
    return false;
  }

  const Arena* arena_;
  const MatchPlan* plan_;
  Fixture fixture_;
  Record record_;
  Position position_;
  // The entrant who plays each colour.
  PerColour<int> seats_;
  std::array<std::optional<Contestant>, 2> contestants_;
  Ending ending_ = Ending::kFive;
};

}  // namespace

Record play_game(const Arena& arena, const Fixture& fixture) {
  return MatchGame(arena, fixture).play();
}

}  // namespace dolmen::gomoku
