#include "search/gomoku/core/hash_table.h"

#include "gtest/gtest.h"

namespace dolmen::gomoku {
namespace {

constexpr HashEntry kDeep = {{25, 25}, Score(-70), 9.5_plies, Bound::kLower};
constexpr HashEntry kShallow = {{3, 4}, Score(20), 1.0_plies, Bound::kUpper};

// The upper bits of a hash choose its bucket, so all the small hashes here share one.
struct HashTableTest : testing::Test {
  HashTableTest() { table.begin_search(); }
  HashTable table{1 << 16};
};

TEST_F(HashTableTest, ReturnsWhatWasStoredForThatHashOnly) {
  table.store(1, kDeep);
  EXPECT_EQ(table.probe(1), kDeep);
  EXPECT_EQ(table.probe(2), std::nullopt);
  EXPECT_EQ(table.probe(0), std::nullopt);
}

TEST_F(HashTableTest, KeepsADeepResultUnlessAProofComes) {
  table.store(1, kDeep);
  table.store(1, kShallow);
  EXPECT_EQ(table.probe(1), kDeep);
  const HashEntry proof = {{1, 1}, Score::win_in(9), 1.0_plies, Bound::kLower};
  table.store(1, proof);
  EXPECT_EQ(table.probe(1), proof);
  table.store(1, kDeep);
  table.store(1, {{2, 2}, Score::win_in(11), 9.0_plies, Bound::kLower});
  EXPECT_EQ(table.probe(1), proof);
}

TEST_F(HashTableTest, ShallowEntriesGiveWayFirst) {
  table.store(1, kDeep);
  for (Hash hash = 2; hash < 20; ++hash) table.store(hash, kShallow);
  EXPECT_EQ(table.probe(1), kDeep);
  EXPECT_EQ(table.probe(19), kShallow);
}

TEST_F(HashTableTest, ClearedEntriesNeverComeBack) {
  table.store(1, kDeep);
  table.clear();
  // More searches than the age counter can number.
  for (int search = 0; search < 70'000; ++search) {
    table.begin_search();
    ASSERT_EQ(table.probe(1), std::nullopt);
  }
  table.store(1, kShallow);
  EXPECT_EQ(table.probe(1), kShallow);
}

}  // namespace
}  // namespace dolmen::gomoku
