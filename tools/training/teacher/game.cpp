#include "tools/training/teacher/game.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <ranges>

#include "tools/training/selfplay/selfplay.h"

namespace dolmen::gomoku::teacher {
namespace {

constexpr std::uint32_t kOpeningNodes = 1200;
constexpr int kLongestGame = 150;
constexpr int kRivals = 8;
// A position that is all but decided, or late, gets a quarter of the search and half the examples.
constexpr float kDullValue = 0.93F;
constexpr int kDullStones = 70;
// Now and then a nearby point takes the place of the move, so that the teacher meets mistakes.
constexpr double kStrayChance = 0.02;
constexpr int kStrayReach = 3;
// A move this much worse than the position was the noise's choice.
constexpr float kBlunder = 0.2F;
// How much of a position's value is that of the next.
constexpr float kNextValueShare = 0.8F;

Position opened(Searcher& engine, BoardSize size, Rule rule, std::uint32_t seed) {
  engine.forget();
  Position position(size, rule);
  for (const Point move : random_opening(engine, {rule, size, kOpeningNodes}, seed)) {
    position.play(move);
  }
  return position;
}

}  // namespace

TeacherGame::TeacherGame(Searcher& engine, BoardSize size, Rule rule, std::uint32_t seed,
                         Style style)
    : style_(style),
      random_(seed),
      position_(opened(engine, size, rule, seed)),
      board_(position_) {}

bool TeacherGame::find_question(Searcher& engine) {
  while (find_position_to_judge(engine)) {
    const std::optional<Answer> answer = recalled_answer();
    if (!answer) return true;
    hear(*answer);
  }
  return false;
}

std::optional<Answer> TeacherGame::recalled_answer() const {
  for (const Answers* answers : {&answers_, &answers_of_last_search_}) {
    if (const auto found = answers->find(board_.hash()); found != answers->end()) {
      return Answer(found->second, board_.size());
    }
  }
  return std::nullopt;
}

bool TeacherGame::find_position_to_judge(Searcher& engine) {
  if (search_) {
    if (search_->find_question()) return true;
    end_search();
  }
  return !result_ && begin_move(engine);
}

bool TeacherGame::begin_move(Searcher& engine) {
  const int before = board_.ply();
  play_forced_blocks(board_);
  for (int ago = board_.ply() - before; ago > 0; --ago) position_.play(board_.previous_move(ago));
  const std::optional<float> proved = proved_value(board_);
  if (proved || board_.ply() >= kLongestGame) {
    finish(proved.value_or(0));
    return false;
  }
  if (style_.is_contest) return true;

  engine.forget();
  const SearchResult found =
      engine.search(position_, {.nodes = style_.engine_nodes, .purpose = Purpose::kAnalysis});
  const bool is_decided = found.score.is_decided();
  if (style_.simulations > 0 && !is_decided) return true;
  if (allowed_moves(board_).contains(found.move()) && (!is_decided || happens(0.5))) {
    Example& example = add_example(sign_of(thinker()) * ((2 * win_chance<float>(found.score)) - 1));
    example.policy[place_in_question(found.move(), board_.size())] = 0;
    example.is_cut_off = is_decided;
  }
  play(found.move());
  return false;
}

void TeacherGame::hear(const Answer& answer) {
  if (!answers_.contains(board_.hash())) {
    answers_[board_.hash()].assign(answer.floats().begin(), answer.floats().end());
  }
  if (search_) {
    search_->hear(answer);
    return;
  }
  is_dull_ = !style_.is_contest &&
             (std::abs(answer.value()) > kDullValue || board_.stones().size() > kDullStones);
  const GumbelSearch::Effort full = {style_.simulations, kRivals};
  const GumbelSearch::Effort slight = {style_.simulations / 4, kRivals / 2};
  search_.emplace(board_, answer, is_dull_ ? slight : full, style_.is_contest ? nullptr : &random_);
}

void TeacherGame::end_search() {
  const GumbelSearch::Outcome outcome = search_->outcome();
  search_.reset();
  // In a contest, the next search is the other teacher's.
  if (!style_.is_contest) answers_of_last_search_ = std::move(answers_);
  answers_.clear();
  if (!style_.is_contest && (!is_dull_ || happens(0.5))) {
    Example& example = add_example(outcome.value);
    for (const auto [move, log_chance] : outcome.policy) {
      example.policy[place_in_question(move, board_.size())] = static_cast<std::uint8_t>(
          std::min<float>(std::round(Example::kCodesPerLogit * log_chance), Example::kLeastChance));
    }
    example.is_cut_off = sign_of(thinker()) * (outcome.value - outcome.value_of_move) > kBlunder;
  }
  play(outcome.move);
}

Example& TeacherGame::add_example(float value) {
  const std::size_t area = board_.size().area();
  Example& example = examples_.emplace_back(
      Example{.question = std::vector<std::uint8_t>(area * kPointBytes),
              .policy = std::vector<std::uint8_t>(area, Example::kNotAllowed),
              .value = value,
              .mover = thinker()});
  write_question(board_, example.question);
  for (const Point move : allowed_moves(board_)) {
    example.policy[place_in_question(move, board_.size())] = Example::kLeastChance;
  }
  return example;
}

void TeacherGame::play(Point move) {
  if (!examples_.empty() && happens(kStrayChance)) {
    std::vector<Point> nearby;
    std::ranges::copy_if(allowed_moves(board_), std::back_inserter(nearby),
                         [&](Point other) { return distance(other, move) <= kStrayReach; });
    if (!nearby.empty()) move = nearby[random_() % nearby.size()];
    examples_.back().is_cut_off = true;
  }
  board_.play(move);
  position_.play(move);
}

void TeacherGame::finish(float result) {
  result_ = result;
  float hindsight = result;
  for (Example& example : std::views::reverse(examples_)) {
    hindsight = std::lerp(example.value, hindsight, example.is_cut_off ? 0 : kNextValueShare);
    example.value = sign_of(example.mover) * hindsight;
  }
}

}  // namespace dolmen::gomoku::teacher
