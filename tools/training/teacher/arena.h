#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "tools/training/teacher/game.h"

namespace dolmen::gomoku::teacher {

// Thousands of games that advance in step, so that the teacher answers all their questions at once.
// On 15x15 they are of every rule, and on other boards freestyle.
class Arena {
 public:
  // In a contest, the challenger is Black at the even tables and White at the odd ones.
  struct Tally {
    int games = 0;
    int wins = 0;
    int losses = 0;
  };

  // Each has a part for every table. A table that has no question leaves its part as it is.
  struct Exchange {
    std::span<const float> answers;
    std::span<std::uint8_t> questions;
    // Whether the question is the challenger's.
    std::span<bool> is_challengers;
  };

  Arena(BoardSize size, int tables, int threads, std::uint32_t seed);

  BoardSize size() const { return size_; }
  std::size_t tables() const { return tables_.size(); }

  // Takes the answers to the last questions, and writes the next. New games get `style`. In a
  // contest each table plays one game, and each pair of tables has one opening.
  void step(Style style, const Exchange& exchange);

  // Both may be called while another thread steps.
  std::vector<Example> take_examples(std::size_t most);
  Tally tally() const;

 private:
  struct Table {
    std::unique_ptr<TeacherGame> game;
    std::uint32_t games_begun = 0;
    bool is_asking = false;
  };

  void step_table(std::size_t number, Style style, const Exchange& exchange, Searcher& engine);
  void begin_game(std::size_t number, Style style, Searcher& engine);
  void end_game(std::size_t number);

  BoardSize size_;
  std::uint32_t seed_;
  SteadyClock clock_;
  // One for each thread.
  std::deque<Searcher> engines_;
  std::vector<Table> tables_;

  mutable std::mutex mutex_;
  std::vector<Example> examples_;
  Tally tally_;
};

}  // namespace dolmen::gomoku::teacher
