// The C functions that decks.py and student.py call.

#include <cstdint>
#include <iostream>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "eval/gomoku/weights.h"
#include "tools/jobs/job.h"
#include "tools/training/net/start.h"
#include "tools/training/teacher/deck.h"
#include "tools/training/teacher/student_net.h"

using namespace dolmen;
using namespace dolmen::gomoku;
using namespace dolmen::gomoku::teacher;

// NOLINTBEGIN(misc-use-internal-linkage)
#pragma GCC visibility push(default)
extern "C" {

// Calls `take` for each thread's share of each deck, in the same order every time. Returns the code
// of the rule, or -1 with the cause on stderr.
int decks_read(const char* const* files, int count, int threads,
               void (*take)(bool is_held_out, int width, int height, int head, std::size_t cards,
                            const void* first_board, const void* first_card)) {
  const absl::StatusOr<Corpus> corpus =
      load_corpus(std::vector<std::string>(files, files + count), std::nullopt);
  if (!corpus.ok()) {
    std::cerr << corpus.status().message() << '\n';
    return -1;
  }
  for (const bool is_held_out : {false, true}) {
    const std::span games = is_held_out ? corpus->held_out : corpus->training;
    std::vector<std::map<Suit, Deck>> shares(threads);
    run_in_parallel(threads, [&](int thread) {
      shares[thread] = decks_from(share_of(games, thread, threads), corpus->rule);
    });
    for (const std::map<Suit, Deck>& share : shares) {
      for (const auto& [suit, deck] : share) {
        take(is_held_out, suit.width, suit.height, static_cast<int>(suit.head), deck.cards.size(),
             deck.boards.data(), deck.cards.data());
      }
    }
  }
  return code_of(corpus->rule);
}

// Without a file the weights are random. Null if it cannot be read, with the cause on stderr.
StudentNet* student_new(const char* net_file, int rule_code) {
  const Rule rule = rule_with_code(rule_code).value_or(Rule::kFreestyle);
  const absl::StatusOr<Net> start =
      net_file == nullptr ? net::random_net(rule) : net::load_net(net_file);
  if (!start.ok()) {
    std::cerr << start.status().message() << '\n';
    return nullptr;
  }
  return new StudentNet(*start, rule);
}

void student_delete(StudentNet* student) { delete student; }

void student_weights(StudentNet* student, void (*take)(const Matrix*)) {
  for (const Matrix& matrix : student->weights()) take(&matrix);
}

void student_tables(StudentNet* student, void (*take)(const Matrix*)) {
  for (const Matrix& matrix : student->tables()) take(&matrix);
}

void student_encode(const StudentNet* student, void (*take)(const char* bytes, std::size_t size)) {
  const std::string bytes = encode_weights(student->rounded());
  take(bytes.data(), bytes.size());
}
}
#pragma GCC visibility pop
// NOLINTEND(misc-use-internal-linkage)
