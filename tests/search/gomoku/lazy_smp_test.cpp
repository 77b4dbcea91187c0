#include <atomic>
#include <thread>

#include "gtest/gtest.h"
#include "search/gomoku/core/searcher.h"
#include "tests/support/clocks.h"
#include "tests/support/oracle.h"
#include "tests/support/positions.h"

namespace dolmen::gomoku {
namespace {

constexpr Resources kFourThreads = {.threads = 4, .table_bytes = 1 << 16};

DOLMEN_FOR_EVERY_RULE(LazySmp);

TEST_P(LazySmp, ThreadsShareOneNodeLimit) {
  const test::FakeClock clock;
  const Position position = position_with(rule(), "7,7 9,6", "8,8 6,7");
  const SearchResult result = Searcher(clock, kFourThreads).search(position, {.nodes = 30'000});
  EXPECT_TRUE(oracle::is_legal(position, result.move()));
  EXPECT_GE(result.nodes, 30'000);
  EXPECT_LE(result.nodes, 31'000);
}

TEST(LazySmpSearch, FindsTheSameWinAsOneThread) {
  const test::FakeClock clock;
  const Position position =
      position_with(Rule::kFreestyle, "7,7 8,7 9,8 9,9", "0,0 0,14 14,0 14,14");
  EXPECT_EQ(Searcher(clock, kFourThreads).search(position, {}).score, Score::win_in(5));
}

TEST(LazySmpSearch, AnInterruptionStopsEveryThread) {
  const test::FakeClock clock;
  const Position position = position_with(Rule::kFreestyle, "7,7 9,6", "8,8 6,7");
  const std::thread::id caller = std::this_thread::get_id();
  int questions = 0;
  const SearchResult result =
      Searcher(clock, kFourThreads).search(position, {.is_interrupted = [&] {
                                             EXPECT_EQ(std::this_thread::get_id(), caller);
                                             return ++questions >= 20;
                                           }});
  EXPECT_TRUE(oracle::is_legal(position, result.move()));
}

TEST(SharedHashTable, NeverReturnsATornEntry) {
  HashTable table(1 << 12);
  table.begin_search();
  const auto entry_for = [](Hash hash) {
    return HashEntry{{1, 1}, Score(static_cast<int>(hash)), 1.0_plies, Bound::kExact};
  };
  std::atomic<int> torn = 0;
  const auto hammer = [&](Hash first) {
    for (Hash i = first; i < first + 100'000; ++i) {
      table.store(i % 11, entry_for(i % 11));
      if (table.probe(i % 7).value_or(entry_for(i % 7)) != entry_for(i % 7)) ++torn;
    }
  };
  std::thread other(hammer, 5);
  hammer(0);
  other.join();
  EXPECT_EQ(torn, 0);
}

}  // namespace
}  // namespace dolmen::gomoku
