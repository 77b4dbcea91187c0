#include "tools/training/teacher/arena.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <iterator>

#include "absl/strings/str_cat.h"
#include "engine/bytes.h"
#include "tools/jobs/job.h"
#include "tools/training/selfplay/selfplay.h"

namespace dolmen::gomoku::teacher {
namespace {

// Renju has two roles to learn. Caro's games are long, and freestyle also has the other boards.
constexpr std::array kRuleMix = {Rule::kFreestyle, Rule::kFreestyle, Rule::kStandard,
                                 Rule::kStandard,  Rule::kRenju,     Rule::kRenju,
                                 Rule::kRenju,     Rule::kCaro};

Colour challenger_at(std::size_t table) { return kColours[table % kColours.size()]; }

}  // namespace

Arena::Arena(BoardSize size, int tables, int threads, std::uint32_t seed)
    : size_(size), seed_(seed), tables_(tables) {
  for (int i = 0; i < threads; ++i) {
    engines_.emplace_back(clock_, Resources{.table_bytes = kSelfplayTableBytes});
  }
}

void Arena::step(Style style, const Exchange& exchange) {
  std::atomic<std::size_t> next = 0;
  run_in_parallel(static_cast<int>(engines_.size()), [&](int thread) {
    for (std::size_t number = next++; number < tables_.size(); number = next++) {
      step_table(number, style, exchange, engines_[thread]);
    }
  });
}

void Arena::step_table(std::size_t number, Style style, const Exchange& exchange,
                       Searcher& engine) {
  Table& table = tables_[number];
  if (!table.game && style.is_contest && table.games_begun > 0) return;
  if (!table.game) begin_game(number, style, engine);

  const std::size_t floats = Answer::floats_for(size_);
  if (table.is_asking) table.game->hear({exchange.answers.subspan(number * floats, floats), size_});
  table.is_asking = table.game->find_question(engine);
  if (table.is_asking) {
    const auto bytes = static_cast<std::size_t>(size_.area()) * kPointBytes;
    write_question(table.game->board(), exchange.questions.subspan(number * bytes, bytes));
    exchange.is_challengers[number] = table.game->thinker() == challenger_at(number);
  } else if (table.game->result()) {
    end_game(number);
  }
}

void Arena::begin_game(std::size_t number, Style style, Searcher& engine) {
  Table& table = tables_[number];
  const std::size_t opening = style.is_contest ? number / 2 : number;
  std::mt19937 random(checksum_of(absl::StrCat(seed_, " ", opening, " ", table.games_begun++)));
  const Rule rule = size_ == BoardSize() ? kRuleMix[random() % kRuleMix.size()] : Rule::kFreestyle;
  table.game = std::make_unique<TeacherGame>(engine, size_, rule, random(), style);
}

void Arena::end_game(std::size_t number) {
  const std::unique_ptr<TeacherGame> game = std::move(tables_[number].game);
  const float challengers_value = sign_of(challenger_at(number)) * *game->result();
  const std::scoped_lock lock(mutex_);
  ++tally_.games;
  tally_.wins += challengers_value > 0 ? 1 : 0;
  tally_.losses += challengers_value < 0 ? 1 : 0;
  std::ranges::move(game->take_examples(), std::back_inserter(examples_));
}

std::vector<Example> Arena::take_examples(std::size_t most) {
  const std::scoped_lock lock(mutex_);
  const auto first =
      examples_.end() - static_cast<std::ptrdiff_t>(std::min(most, examples_.size()));
  std::vector<Example> taken(std::make_move_iterator(first),
                             std::make_move_iterator(examples_.end()));
  examples_.erase(first, examples_.end());
  return taken;
}

Arena::Tally Arena::tally() const {
  const std::scoped_lock lock(mutex_);
  return tally_;
}

}  // namespace dolmen::gomoku::teacher
