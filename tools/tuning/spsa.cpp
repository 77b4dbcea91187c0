#include "tools/tuning/spsa.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <utility>

namespace dolmen::gomoku {

Spsa::Spsa(std::vector<TunedParameter> parameters, double rate)
    : parameters_(std::move(parameters)), rate_(rate) {
  for (const TunedParameter& parameter : parameters_) values_.push_back(parameter.start);
}

Sides Spsa::choose_sides(std::uint64_t seed) const {
  std::mt19937_64 random(seed);
  Sides sides;
  for (std::size_t i = 0; i < parameters_.size(); ++i) {
    const auto& [name, start, lowest, highest, step] = parameters_[i];
    // Rounding by chance lets a whole number feel a change of less than one.
    const double chance = static_cast<double>(random() >> 11) * 0x1p-53;
    const auto middle = static_cast<int>(std::floor(values_[i] + chance));
    const int offset = random() % 2 == 0 ? step : -step;
    sides.is_raised.push_back(offset > 0);
    sides.first.push_back(std::clamp(middle + offset, lowest, highest));
    sides.second.push_back(std::clamp(middle - offset, lowest, highest));
  }
  return sides;
}

void Spsa::learn(const Trial& trial) {
  for (std::size_t i = 0; i < parameters_.size(); ++i) {
    const auto& [name, start, lowest, highest, step] = parameters_[i];
    const double change = rate_ * step * (trial.is_raised[i] ? trial.lead : -trial.lead);
    values_[i] = std::clamp<double>(values_[i] + change, lowest, highest);
  }
}

std::vector<double> settled_values(Spsa spsa, std::span<const Trial> trials) {
  for (const Trial& trial : trials.first(trials.size() / 2)) spsa.learn(trial);
  std::vector<double> means = spsa.values();
  for (int count = 0; const Trial& trial : trials.subspan(trials.size() / 2)) {
    spsa.learn(trial);
    ++count;
    for (std::size_t i = 0; i < means.size(); ++i) {
      means[i] += (spsa.values()[i] - means[i]) / count;
    }
  }
  return means;
}

}  // namespace dolmen::gomoku
