#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <span>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "search/gomoku/core/searcher.h"
#include "tools/training/teacher/gumbel_search.h"

namespace dolmen::gomoku::teacher {

struct Style {
  // With none, the engine makes every move, for a new teacher to imitate.
  int simulations = 0;
  // The engine looks at each position first, and takes over once it sees the end.
  std::uint32_t engine_nodes = 0;
  // Without noise, shortcuts or the engine's help.
  bool is_contest = false;
};

// A position for the teacher to learn from.
struct Example {
  // A chance is stored as -12 times its logarithm.
  static constexpr float kCodesPerLogit = -12;
  static constexpr std::uint8_t kLeastChance = 254;
  static constexpr std::uint8_t kNotAllowed = 255;

  std::vector<std::uint8_t> question;
  // A code for each point.
  std::vector<std::uint8_t> policy;
  // Black's until the game is over, and then the mover's.
  float value = 0;
  Colour mover = Colour::kBlack;
  // Whether what followed says nothing about it.
  bool is_cut_off = false;
};

// One game of the teacher's, which stops for each answer. The same seed gives the same opening.
class TeacherGame {
 public:
  TeacherGame(Searcher& engine, BoardSize size, Rule rule, std::uint32_t seed, Style style);
  TeacherGame(const TeacherGame&) = delete;
  TeacherGame& operator=(const TeacherGame&) = delete;

  // Plays on to the next question that it cannot answer from memory. Without one, the game is over
  // or the engine has moved.
  bool find_question(Searcher& engine);
  void hear(const Answer& answer);

  // The position that the question is about, and the side that is thinking about its move.
  const Board& board() const { return board_; }
  Colour thinker() const { return position_.to_move(); }

  // Black's value, once the game is over.
  std::optional<float> result() const { return result_; }
  std::vector<Example> take_examples() { return std::move(examples_); }

 private:
  using Answers = absl::flat_hash_map<Hash, std::vector<float>>;

  bool find_position_to_judge(Searcher& engine);
  std::optional<Answer> recalled_answer() const;
  bool begin_move(Searcher& engine);
  void end_search();
  Example& add_example(float value);
  void play(Point move);
  void finish(float result);
  bool happens(double chance) { return std::bernoulli_distribution(chance)(random_); }

  Style style_;
  std::mt19937_64 random_;
  // Only the board leaves the game, for the lines of a search.
  Position position_;
  Board board_;
  std::optional<GumbelSearch> search_;
  // A search meets many positions of the one before.
  Answers answers_;
  Answers answers_of_last_search_;
  bool is_dull_ = false;
  std::vector<Example> examples_;
  std::optional<float> result_;
};

}  // namespace dolmen::gomoku::teacher
