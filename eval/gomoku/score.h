#pragma once

#include <algorithm>
#include <cassert>
#include <cmath>
#include <compare>

namespace dolmen::gomoku {

// The worth of a position to the side to move: either a scaled logit of its chance to win, or a
// proved win or loss with its distance in plies.
class Score {
 public:
  static constexpr int kUnitsPerLogit = 200;

  constexpr Score() = default;
  explicit constexpr Score(int units) : units_(units) {}

  // An evaluation, kept clear of the proved scores.
  static constexpr Score estimate(int units) {
    return Score(std::clamp(units, -kMaxEstimate, kMaxEstimate));
  }
  static constexpr Score draw() { return {}; }
  static constexpr Score win_in(int plies) { return Score(kMate - plies); }
  static constexpr Score loss_in(int plies) { return -win_in(plies); }
  static constexpr Score infinity() { return Score(kMate + 1); }

  constexpr int units() const { return units_; }
  constexpr bool is_win() const { return units_ > kMate - kMaxMatePlies; }
  constexpr bool is_loss() const { return (-*this).is_win(); }
  constexpr bool is_decided() const { return is_win() || is_loss(); }
  constexpr Score magnitude() const { return units_ < 0 ? -*this : *this; }

  constexpr int plies_to_end() const {
    assert(is_decided());
    return kMate - magnitude().units_;
  }

  // The same verdict with its distance counted from `plies` later (or, if negative, earlier).
  constexpr Score seen_from_later(int plies) const {
    if (!is_decided()) return *this;
    return Score(is_win() ? units_ + plies : units_ - plies);
  }

  // The next score up: with this one, it spans a null window.
  constexpr Score next() const { return Score(units_ + 1); }

  constexpr Score operator-() const { return Score(-units_); }
  friend constexpr Score operator+(Score a, Score b) { return Score(a.units_ + b.units_); }
  friend constexpr Score operator-(Score a, Score b) { return Score(a.units_ - b.units_); }
  friend constexpr Score operator*(Score a, int factor) { return Score(a.units_ * factor); }
  friend constexpr auto operator<=>(Score, Score) = default;

 private:
  static constexpr int kMate = 30'000;
  static constexpr int kMaxMatePlies = 1'000;
  static constexpr int kMaxEstimate = 10'000;

  int units_ = 0;
};

// From 0 to 1, with a draw counted as half a win.
template <typename Real = double>
Real win_chance(Score score) {
  if (score.is_decided()) return score.is_win() ? 1 : 0;
  return 1 / (1 + std::exp(-static_cast<Real>(score.units()) / Score::kUnitsPerLogit));
}

}  // namespace dolmen::gomoku
