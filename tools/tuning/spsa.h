#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

// Simultaneous perturbation (SPSA). Two sides, which differ in every parameter at once, play a pair
// of games, and each value then moves a little towards that of the winner.
namespace dolmen::gomoku {

struct TunedParameter {
  std::string name;
  int start = 0;
  int lowest = 0;
  int highest = 0;
  // How far each side lies from the present value.
  int step = 1;

  friend bool operator==(const TunedParameter&, const TunedParameter&) = default;
};

// One pair of games, seen from its first side.
struct Trial {
  std::int64_t pair = 0;
  // For each parameter, whether that side had the higher value.
  std::vector<bool> is_raised;
  // Its wins less its losses.
  int lead = 0;

  friend bool operator==(const Trial&, const Trial&) = default;
};

struct Sides {
  std::vector<bool> is_raised;
  std::vector<int> first;
  std::vector<int> second;
};

// Steps and rate stay the same throughout, so a run can be made longer at any time. The values
// then never come to rest, but their mean does.
class Spsa {
 public:
  // A lead of one game moves each value by `rate` times its step.
  Spsa(std::vector<TunedParameter> parameters, double rate);

  const std::vector<double>& values() const { return values_; }
  // The same seed gives the same sides everywhere.
  Sides choose_sides(std::uint64_t seed) const;
  void learn(const Trial& trial);

 private:
  std::vector<TunedParameter> parameters_;
  double rate_;
  std::vector<double> values_;
};

// The mean of the values over the later half of `trials`, which `spsa` has yet to learn.
std::vector<double> settled_values(Spsa spsa, std::span<const Trial> trials);

}  // namespace dolmen::gomoku
