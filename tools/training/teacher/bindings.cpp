// The C functions that games.py calls. It sizes every buffer, and checks every argument.

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <memory>

#include "protocol/gomoku/load_weights.h"
#include "tools/training/teacher/arena.h"
#include "tools/training/teacher/survey.h"

using namespace dolmen::gomoku;
using namespace dolmen::gomoku::teacher;

// NOLINTBEGIN(misc-use-internal-linkage)
#pragma GCC visibility push(default)
extern "C" {

Arena* arena_new(int side, int tables, int threads, std::uint32_t seed) {
  return new Arena({side, side}, tables, threads, seed);
}

void arena_delete(Arena* arena) { delete arena; }

void arena_step(Arena* arena, int simulations, std::uint32_t engine_nodes, bool is_contest,
                const float* answers, std::uint8_t* questions, bool* is_challengers) {
  const std::size_t tables = arena->tables();
  arena->step({simulations, engine_nodes, is_contest},
              {{answers, tables * Answer::floats_for(arena->size())},
               {questions, tables * arena->size().area() * kPointBytes},
               {is_challengers, tables}});
}

int arena_take_examples(Arena* arena, int most, std::uint8_t* questions, std::uint8_t* policies,
                        float* values) {
  const std::vector<Example> examples = arena->take_examples(most);
  for (const Example& example : examples) {
    questions = std::ranges::copy(example.question, questions).out;
    policies = std::ranges::copy(example.policy, policies).out;
    *values++ = example.value;
  }
  return static_cast<int>(examples.size());
}

void arena_tally(const Arena* arena, Arena::Tally* tally) { *tally = arena->tally(); }

// The rule is that of the weights. Null if they cannot be read, with the cause on stderr.
Survey* survey_new(const char* weights_file, int side, std::uint32_t nodes, std::uint32_t seed,
                   std::uint32_t first, int games, int threads) {
  const absl::StatusOr<Weights> weights = load_weights(weights_file);
  if (!weights.ok()) {
    std::cerr << weights.status().message() << '\n';
    return nullptr;
  }
  return new Survey({rule_of(*weights), {side, side}, nodes, seed}, *weights, first, games,
                    threads);
}

void survey_delete(Survey* survey) { delete survey; }

int survey_positions(const Survey* survey) { return static_cast<int>(survey->positions()); }

void survey_write_questions(const Survey* survey, std::uint8_t* questions) {
  survey->write_questions({questions, survey->positions() * survey->size().area() * kPointBytes});
}

void survey_label(const Survey* survey, const float* answers,
                  void (*take_records)(const char* bytes, std::size_t size)) {
  const std::string records =
      survey->labelled_with({answers, survey->positions() * Answer::floats_for(survey->size())});
  take_records(records.data(), records.size());
}
}
#pragma GCC visibility pop
// NOLINTEND(misc-use-internal-linkage)
