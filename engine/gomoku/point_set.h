#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>

#include "engine/gomoku/point.h"

namespace dolmen::gomoku {

// A bitboard: one word per row, and a summary of the rows in use, so that a sparse set is tested
// and walked without a scan.
class PointSet {
 public:
  using Rows = std::array<std::uint32_t, kMaxSide>;

  // Walks the points row by row. The set may change meanwhile only if each change is undone
  // before the next step.
  class Iterator {
   public:
    using value_type = Point;
    using difference_type = std::ptrdiff_t;

    Iterator() = default;
    explicit Iterator(const PointSet& set) : rows_(&set.rows_), rows_left_(set.used_rows_) {
      load_row();
    }

    Point operator*() const {
      return {std::countr_zero(columns_left_), std::countr_zero(rows_left_)};
    }
    Iterator& operator++() {
      columns_left_ &= columns_left_ - 1;
      if (columns_left_ == 0) {
        rows_left_ &= rows_left_ - 1;
        load_row();
      }
      return *this;
    }
    Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    friend bool operator==(const Iterator& a, const Iterator& b) {
      return a.columns_left_ == b.columns_left_ && a.rows_left_ == b.rows_left_;
    }

   private:
    void load_row() {
      if (rows_left_ != 0) columns_left_ = (*rows_)[std::countr_zero(rows_left_)];
    }

    const Rows* rows_ = nullptr;
    std::uint32_t rows_left_ = 0;
    std::uint32_t columns_left_ = 0;
  };

  PointSet() = default;
  explicit PointSet(const Rows& rows) : rows_(rows) { summarise(); }

  const Rows& rows() const { return rows_; }
  bool empty() const { return used_rows_ == 0; }
  bool contains(Point point) const { return (rows_[point.y()] & bit(point.x())) != 0; }

  int size() const {
    int count = 0;
    for (std::uint32_t left = used_rows_; left != 0; left &= left - 1) {
      count += std::popcount(rows_[std::countr_zero(left)]);
    }
    return count;
  }

  // Faster than the iterator for a set of many points: it takes two rows at a time.
  template <typename Visit>
  void for_each(Visit visit) const {
    static_assert(kMaxSide % 2 == 0 && Point::kStride == 32);
    constexpr std::uint32_t kEvenRows = 0x5555'5555;
    for (std::uint32_t left = (used_rows_ | (used_rows_ >> 1)) & kEvenRows; left != 0;
         left &= left - 1) {
      const int y = std::countr_zero(left);
      for (std::uint64_t bits = rows_[y] | (std::uint64_t{rows_[y + 1]} << Point::kStride);
           bits != 0; bits &= bits - 1) {
        visit(Point::from_index((y * Point::kStride) + std::countr_zero(bits)));
      }
    }
  }

  Iterator begin() const { return Iterator(*this); }
  static Iterator end() { return {}; }
  Point first() const {
    assert(!empty());
    return *begin();
  }

  void insert(Point point) {
    rows_[point.y()] |= bit(point.x());
    used_rows_ |= bit(point.y());
  }
  void erase(Point point) {
    rows_[point.y()] &= ~bit(point.x());
    used_rows_ &= ~(static_cast<std::uint32_t>(rows_[point.y()] == 0) << point.y());
  }

  PointSet& operator|=(const PointSet& other) {
    for (int y = 0; y < kMaxSide; ++y) rows_[y] |= other.rows_[y];
    used_rows_ |= other.used_rows_;
    return *this;
  }
  PointSet& operator&=(const PointSet& other) {
    for (int y = 0; y < kMaxSide; ++y) rows_[y] &= other.rows_[y];
    summarise();
    return *this;
  }
  PointSet& operator-=(const PointSet& other) {
    for (int y = 0; y < kMaxSide; ++y) rows_[y] &= ~other.rows_[y];
    summarise();
    return *this;
  }

  friend bool operator==(const PointSet&, const PointSet&) = default;

 private:
  static constexpr std::uint32_t bit(int index) { return std::uint32_t{1} << index; }

  void summarise() {
    std::uint32_t used = 0;
    for (int y = 0; y < kMaxSide; ++y) used |= rows_[y] != 0 ? bit(y) : 0;
    used_rows_ = used;
  }

  Rows rows_{};
  std::uint32_t used_rows_ = 0;
};

}  // namespace dolmen::gomoku
